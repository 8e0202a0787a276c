add_library(shaderscope_source STATIC
    analyze.cpp
    attempts.cpp
    condition.cpp
    dialect.cpp
    entry.cpp
    hlsl_terms.cpp
    includes.cpp
    macros.cpp
    messages.cpp
    nesting.cpp
    outline.cpp
    preprocessor.cpp
    relocate.cpp
    struct_samplers.cpp
    tokens.cpp
    twin_textures.cpp
    unit.cpp)
shaderscope_configure(shaderscope_source)
target_link_libraries(shaderscope_source PUBLIC shaderscope_core PRIVATE fmt::fmt)
