# Installs the two programs and what a desktop needs to know of them.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(app_id org.shaderscope.Shaderscope)

# They find their helper beside themselves.
set(program_dir ${CMAKE_INSTALL_BINDIR})
if(APPLE)
    set(program_dir shaderscope.app/Contents/MacOS)
    set_target_properties(shaderscope PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_BUNDLE_NAME Shaderscope
        MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
    set_target_properties(shaderscope shaderscope-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
endif()
if(WIN32)
    set(collect_dlls RUNTIME_DEPENDENCY_SET dlls)
endif()
install(TARGETS shaderscope shaderscope-cli shaderscope-spirv-tools ${collect_dlls}
        BUNDLE DESTINATION . RUNTIME DESTINATION ${program_dir})
install(FILES resources/report.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/shaderscope)
install(DIRECTORY resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/shaderscope)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/shaderscope)
install(FILES README.md CHANGELOG.md LICENSE packaging/copyright DESTINATION ${doc_dir})
install(DIRECTORY packaging/licenses DESTINATION ${doc_dir})
install(DIRECTORY docs DESTINATION ${doc_dir} PATTERN *.sh EXCLUDE)

if(WIN32 OR APPLE)
    # These systems have no Qt of their own, so it is copied in beside the programs.
    if(WIN32)
        # Qt's tool copies only Qt's own libraries.
        list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE dll_dirs)
        install(RUNTIME_DEPENDENCY_SET dlls DESTINATION ${program_dir}
                DIRECTORIES ${dll_dirs} $<TARGET_FILE_DIR:Qt6::Core>
                PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- POST_EXCLUDE_REGEXES [Ss]ystem32)
        set(deployed "EXECUTABLE ${program_dir}/shaderscope.exe GENERATE_QT_CONF")
    else()
        set(deployed "EXECUTABLE shaderscope.app
            ADDITIONAL_EXECUTABLES ${program_dir}/shaderscope-cli ${program_dir}/shaderscope-spirv-tools")
    endif()
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake
         CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")\nqt6_deploy_runtime_dependencies(${deployed})\n")
    install(SCRIPT ${PROJECT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
    return()
endif()

# Some toolchains put their own folder in a program's library path, which a package must not carry.
# INSTALL_REMOVE_ENVIRONMENT_RPATH leaves it in a program that has no path of ours.
foreach(program shaderscope shaderscope-cli shaderscope-spirv-tools)
    install(CODE "set(program ${program_dir}/${program})
        cmake_path(ABSOLUTE_PATH program BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
        file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${program}\")")
endforeach()

install(FILES packaging/linux/${app_id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/linux/${app_id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/linux/${app_id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/shaderscope.svg RENAME ${app_id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES packaging/linux/completion.sh RENAME shaderscope-cli
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES packaging/linux/shaderscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The command line's manual page is its --help, so the two cannot drift apart.
find_program(HELP2MAN help2man)
if(HELP2MAN)
    set(manual ${PROJECT_BINARY_DIR}/shaderscope-cli.1)
    add_custom_command(OUTPUT ${manual} DEPENDS shaderscope-cli packaging/linux/shaderscope-cli.h2m VERBATIM
        COMMAND ${HELP2MAN} --no-info --include ${PROJECT_SOURCE_DIR}/packaging/linux/shaderscope-cli.h2m
                --output ${manual} $<TARGET_FILE:shaderscope-cli>)
    add_custom_target(manual ALL DEPENDS ${manual})
    install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
