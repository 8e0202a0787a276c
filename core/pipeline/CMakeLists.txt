add_library(shaderscope_pipeline STATIC
    budgets.cpp
    comparison.cpp
    direct3d_packing.cpp
    json_input.cpp
    layout_differences.cpp
    limits_file.cpp
    named_uniforms.cpp
    padding_findings.cpp
    platform.cpp
    platform_findings.cpp
    report_import.cpp
    review.cpp
    slots.cpp
    stage_link.cpp
    type_facts.cpp
)
shaderscope_configure(shaderscope_pipeline)
# nlohmann/json is all headers, so a program that links the installed library does not need it.
target_link_libraries(shaderscope_pipeline PUBLIC shaderscope_findings
                      PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
