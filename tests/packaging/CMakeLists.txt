# Built here too, so that it is compiled with our warnings and linted.
add_executable(list-bindings ${PROJECT_SOURCE_DIR}/docs/examples/list-bindings/main.cpp)
shaderscope_configure(list-bindings)
target_link_libraries(list-bindings PRIVATE Shaderscope::core)
set_target_properties(list-bindings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME Library.Installs
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component library --prefix ${prefix})
add_test(NAME Library.ServesAnOutsideProjectWithoutQt
         COMMAND ${CMAKE_CTEST_COMMAND}
                 --build-and-test ${PROJECT_SOURCE_DIR}/docs/examples/list-bindings ${CMAKE_CURRENT_BINARY_DIR}/outside
                 --build-generator ${CMAKE_GENERATOR}
                 --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
                 --test-command list-bindings ${PROJECT_SOURCE_DIR}/resources/examples/shadow.spv)
set_tests_properties(Library.Installs PROPERTIES FIXTURES_SETUP installed LABELS packaging)
set_tests_properties(Library.ServesAnOutsideProjectWithoutQt PROPERTIES
    FIXTURES_REQUIRED installed LABELS packaging PASS_REGULAR_EXPRESSION "shadowSampler ComparisonSampler")

if(SHADERSCOPE_BUILD_APPS AND LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
    file(MAKE_DIRECTORY ${prefix})
    add_test(NAME Programs.Install
             COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component programs --prefix ${prefix})
    add_test(NAME Programs.NeedNothingOfTheToolchain WORKING_DIRECTORY ${prefix}
             COMMAND ${CMAKE_READELF} --dynamic bin/shaderscope bin/shaderscope-cli bin/shaderscope-spirv-tools)
    set_tests_properties(Programs.Install PROPERTIES FIXTURES_SETUP programs LABELS packaging)
    set_tests_properties(Programs.NeedNothingOfTheToolchain PROPERTIES
        FIXTURES_REQUIRED programs LABELS packaging FAIL_REGULAR_EXPRESSION "RPATH;RUNPATH;libstdc")
endif()
