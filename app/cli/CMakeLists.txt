find_package(fmt REQUIRED)

add_executable(shaderscope-cli
    arguments.cpp batch.cpp main.cpp output.cpp pipeline_arguments.cpp pipeline_checks.cpp progress.cpp)
shaderscope_configure_program(shaderscope-cli)
target_compile_definitions(shaderscope-cli PRIVATE SHADERSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(shaderscope-cli PRIVATE shaderscope_host fmt::fmt)
if(WIN32)
    # Without it, arguments come in the system's code page, and we take them for UTF-8.
    target_sources(shaderscope-cli PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/utf8.manifest)
endif()
