find_package(SPIRV-Headers REQUIRED)
find_package(SPIRV-Tools REQUIRED)

include(decode/operand_shapes.cmake)
get_target_property(spirv_include SPIRV-Headers::SPIRV-Headers INTERFACE_INCLUDE_DIRECTORIES)
shaderscope_write_operand_shapes(${spirv_include}/spirv/unified1/spirv.core.grammar.json
                                 ${CMAKE_CURRENT_BINARY_DIR}/generated/operand_shapes.inc)

add_library(shaderscope_spirv STATIC
    analyze.cpp
    assemble.cpp
    assembly_text.cpp
    c_array.cpp
    id_index.cpp
    locations.cpp
    strip.cpp
    words.cpp
    decode/constants.cpp
    decode/grammar.cpp
    decode/module.cpp
    decode/sources.cpp
    flow/locals.cpp
    flow/origins.cpp
    flow/program.cpp
    flow/summaries.cpp
    flow/trace.cpp
    flow/use_kind.cpp
    reflect/bindings.cpp
    reflect/damage.cpp
    reflect/entry_points.cpp
    reflect/interface.cpp
    reflect/overrides.cpp
    reflect/reflect.cpp
    reflect/types.cpp
    reflect/variables.cpp
    tools/assembler.cpp
    tools/listing.cpp
    tools/tools.cpp
    tools/validation.cpp)
shaderscope_configure(shaderscope_spirv)
target_compile_definitions(shaderscope_spirv PRIVATE SPV_ENABLE_UTILITY_CODE)
target_include_directories(shaderscope_spirv PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
# One batch lets the steps inline each other.
set_target_properties(shaderscope_spirv PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(shaderscope_spirv PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200 --param=max-inline-insns-auto=60>)
# With fmt as headers, the helper program has no library to load.
target_link_libraries(shaderscope_spirv PUBLIC shaderscope_base
                      PRIVATE fmt::fmt-header-only $<BUILD_INTERFACE:SPIRV-Headers::SPIRV-Headers> SPIRV-Tools-static)

# GCC sees an index of -1 where fmt 10, compiled in, prints a double.
target_compile_options(shaderscope_spirv PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds>)
