add_library(shaderscope_report STATIC
    inspector_dump.cpp
    json_report.cpp
    json_review.cpp
    json_writer.cpp
    printable.cpp
    text_diagnostics.cpp
    text_explanations.cpp
    text_report.cpp
    text_review.cpp
    text_table.cpp
)
shaderscope_configure(shaderscope_report)
target_link_libraries(shaderscope_report PUBLIC shaderscope_pipeline PRIVATE fmt::fmt ICU::uc)
