shaderscope_add_gtest(cli_tests
    SOURCES command_line_test.cpp compiled_pipeline_test.cpp pipeline_test.cpp
    LIBRARIES shaderscope_host fmt::fmt)
add_dependencies(cli_tests shaderscope-cli)
target_compile_definitions(cli_tests PRIVATE
    SHADERSCOPE_CLI="$<TARGET_FILE:shaderscope-cli>"
    SHADERSCOPE_CXX="${CMAKE_CXX_COMPILER}"
    SHADERSCOPE_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
