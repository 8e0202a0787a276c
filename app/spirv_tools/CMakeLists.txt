add_executable(shaderscope-spirv-tools main.cpp)
shaderscope_configure_program(shaderscope-spirv-tools)
target_link_libraries(shaderscope-spirv-tools PRIVATE shaderscope_spirv)
# Each library that it loads adds to the time of validating one shader.
target_link_options(shaderscope-spirv-tools PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-static-libgcc>)
