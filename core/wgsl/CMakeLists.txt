find_package(tomlplusplus REQUIRED)

add_library(shaderscope_wgsl STATIC
    analyze.cpp
    builtins/descriptions.cpp
    builtins/overload.cpp
    builtins/ray_query_overloads.cpp
    builtins/texture_overloads.cpp
    check/address_spaces.cpp
    check/check.cpp
    check/context.cpp
    check/declaration_order.cpp
    check/declarations/attributes.cpp
    check/declarations/functions.cpp
    check/declarations/interface.cpp
    check/declarations/overrides.cpp
    check/declarations/structs.cpp
    check/declarations/values.cpp
    check/expressions/access.cpp
    check/expressions/aliasing.cpp
    check/expressions/buffer_views.cpp
    check/expressions/builtin_arguments.cpp
    check/expressions/builtin_calls.cpp
    check/expressions/calls.cpp
    check/expressions/constructors.cpp
    check/expressions/conversion.cpp
    check/expressions/evaluate.cpp
    check/expressions/memory_use.cpp
    check/expressions/names.cpp
    check/expressions/operators.cpp
    check/expressions/type_generators.cpp
    check/module.cpp
    check/reach.cpp
    check/simple_statements.cpp
    check/stage_rules.cpp
    check/statements.cpp
    check/switch_selectors.cpp
    check/usage.cpp
    compilation.cpp
    constant/fold.cpp
    constant/fold_bits.cpp
    constant/fold_float.cpp
    constant/literal.cpp
    constant/scalar_math.cpp
    constant/value_spelling.cpp
    index/completions.cpp
    index/index.cpp
    index/lookup.cpp
    index/signatures.cpp
    index/symbols.cpp
    link/conditional_attributes.cpp
    link/directives.cpp
    link/import_syntax.cpp
    link/linker.cpp
    link/manifest.cpp
    link/name_resolver.cpp
    link/packages.cpp
    link/paths.cpp
    link/source_files.cpp
    link/switches.cpp
    link/unit_loader.cpp
    link/unit_reader.cpp
    reflect/bindings.cpp
    reflect/data_types.cpp
    reflect/evidence.cpp
    reflect/reflect.cpp
    reflect/stage_interface.cpp
    support/arena.cpp
    support/foreign_names.cpp
    support/reporter.cpp
    support/suggestions.cpp
    syntax/characters.cpp
    syntax/lexer.cpp
    syntax/name_table.cpp
    syntax/parse_attributes.cpp
    syntax/parse_declarations.cpp
    syntax/parse_errors.cpp
    syntax/parse_expressions.cpp
    syntax/parse_habits.cpp
    syntax/parse_recovery.cpp
    syntax/parse_scopes.cpp
    syntax/parse_statements.cpp
    syntax/parse_unfinished.cpp
    syntax/predeclared.cpp
    syntax/scan_hash.cpp
    syntax/syntax_tree.cpp
    types/predeclared_structs.cpp
    types/type_spelling.cpp
    types/type_table.cpp
    uniformity/control_flow.cpp
    uniformity/explanation.cpp
    uniformity/graph.cpp
    uniformity/uniformity.cpp
    uniformity/value_flow.cpp
    uniformity/variable_state.cpp
)
shaderscope_configure(shaderscope_wgsl)
target_link_libraries(shaderscope_wgsl PUBLIC shaderscope_base PRIVATE fmt::fmt ICU::uc tomlplusplus::tomlplusplus)
# Within one translation unit, the many small steps of the parser, or of the checker, inline into its loop.
set_target_properties(shaderscope_wgsl PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources shaderscope_wgsl SOURCES)
foreach(source IN LISTS sources)
    set(group check)
    if(source MATCHES "^syntax/")
        set(group syntax)
    elseif(source MATCHES "^(index|link|support)/")
        set(group services)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
# These two have heavy headers and no bearing on speed, so they compile beside the rest.
set_source_files_properties(link/manifest.cpp link/paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
