add_library(shaderscope_gui STATIC
    analysis_request.cpp
    analysis_runner.cpp
    appearance.cpp
    choice_book.cpp
    choice_controls.cpp
    dialogs.cpp
    docks.cpp
    document.cpp
    document_page.cpp
    draft_keeper.cpp
    file_watcher.cpp
    folder_browser.cpp
    folder_scan.cpp
    latest_job.cpp
    main_window.cpp
    menus.cpp
    panels.cpp
    pipeline_controls.cpp
    pipeline_runner.cpp
    preferences.cpp
    recovery.cpp
    settings.cpp
    shader_file.cpp
    status_line.cpp
    workspace.cpp)
shaderscope_configure_window(shaderscope_gui)
target_link_libraries(shaderscope_gui PUBLIC shaderscope_widgets shaderscope_host)

if(Qt6_VERSION VERSION_LESS 6.5 AND UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(shaderscope_gui PRIVATE desktop_portal.cpp)
    target_compile_definitions(shaderscope_gui PRIVATE SHADERSCOPE_DESKTOP_PORTAL)
    target_link_libraries(shaderscope_gui PRIVATE Qt6::DBus)
endif()

add_executable(shaderscope WIN32 main.cpp)
shaderscope_configure_program(shaderscope)
target_compile_definitions(shaderscope PRIVATE SHADERSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(shaderscope PRIVATE shaderscope_gui)
