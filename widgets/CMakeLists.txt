find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(highlighting KF6::SyntaxHighlighting)
else()
    find_package(Qt6 REQUIRED COMPONENTS Network)
    find_package(KF5SyntaxHighlighting REQUIRED)
    set(highlighting KF5::SyntaxHighlighting)
endif()

# For targets with widgets. Qt's headers are most of their compile time, which a unity build shares out by itself.
function(shaderscope_configure_window target)
    shaderscope_configure(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(CMAKE_UNITY_BUILD)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 22)
    else()
        target_precompile_headers(${target} PRIVATE <QtWidgets> ${ARGN})
    endif()
endfunction()

add_library(shaderscope_widgets STATIC
    controls.cpp
    details/binding_details.cpp
    details/details.cpp
    details/interface_details.cpp
    details/layout_details.cpp
    details/purposes.cpp
    editor/code_editor.cpp
    editor/completer.cpp
    editor/completion_list.cpp
    editor/edit_commands.cpp
    editor/editor_text.cpp
    editor/find_bar.cpp
    editor/gutter.cpp
    editor/highlighter.cpp
    editor/line_painter.cpp
    editor/marks.cpp
    editor/shader_editor.cpp
    editor/source_lines.cpp
    editor/structure.cpp
    models/catalog.cpp
    models/outline_rows.cpp
    models/pipeline_view.cpp
    models/presentation.cpp
    models/row.cpp
    models/row_model.cpp
    models/shader_summary.cpp
    models/table_rows.cpp
    models/wording.cpp
    panels/banner.cpp
    panels/binding_table.cpp
    panels/budget_bars.cpp
    panels/byte_map.cpp
    panels/cell_painter.cpp
    panels/choice_bar.cpp
    panels/details_panel.cpp
    panels/folder_panel.cpp
    panels/import_view.cpp
    panels/pipeline_panel.cpp
    panels/prose_view.cpp
    panels/row_view.cpp
    panels/source_view.cpp
    panels/stage_wires.cpp
    panels/stale_badge.cpp
    panels/switches_panel.cpp
    panels/usage_diagram.cpp
    panels/welcome_view.cpp
    theme/flat_style.cpp
    theme/icons.cpp
    theme/theme.cpp)
shaderscope_configure_window(shaderscope_widgets)
target_link_libraries(shaderscope_widgets
    PUBLIC shaderscope_layout shaderscope_pipeline Qt6::Widgets ${highlighting}
    PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB pictures_and_examples CONFIGURE_DEPENDS
    ${resources}/icons/*.svg ${resources}/examples/*.wgsl ${resources}/examples/*.spv
    ${resources}/examples/*.wesl ${resources}/examples/*.hlsl ${resources}/examples/*.frag)
qt_add_resources(shaderscope_widgets window_files PREFIX / BASE ${resources} FILES ${pictures_and_examples})
# KSyntaxHighlighting looks here by itself.
qt_add_resources(shaderscope_widgets syntax_definitions
    PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE ${resources}/syntax
    FILES ${resources}/syntax/hlsl.xml ${resources}/syntax/spirv-assembly.xml ${resources}/syntax/wgsl.xml)
