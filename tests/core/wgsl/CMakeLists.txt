shaderscope_add_gtest(wgsl_tests
    SOURCES code_index_test.cpp expectations.cpp expectations_test.cpp limits_test.cpp link_test.cpp mutation_test.cpp
            reach_test.cpp reflection_test.cpp shader_files.cpp shader_files_test.cpp
    LIBRARIES shaderscope_core fmt::fmt)
target_compile_definitions(wgsl_tests PRIVATE SHADERSCOPE_SHADER_DIR="${CMAKE_CURRENT_SOURCE_DIR}/shaders")
