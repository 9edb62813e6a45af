add_library(footwork_code STATIC
  code_editor.cpp code_editor_assistance.cpp code_editor_folding.cpp completion_popup.cpp exact_text.cpp
  exact_text_edit.cpp find_bar.cpp folding.cpp gutter.cpp line_highlighter.cpp sliced_work.cpp visible_line.cpp
  wrapping.cpp)
set_target_properties(footwork_code PROPERTIES AUTOMOC ON)
target_link_libraries(footwork_code PUBLIC footwork_widgets PRIVATE KF6::SyntaxHighlighting)
target_precompile_headers(footwork_code REUSE_FROM footwork_widgets)

# The highlighter looks for definitions under this prefix.
set(syntax ${PROJECT_SOURCE_DIR}/resources/syntax)
file(GLOB definitions CONFIGURE_DEPENDS ${syntax}/*.xml)
qt_add_resources(footwork_code syntax PREFIX /org.kde.syntax-highlighting/syntax-addons BASE ${syntax} FILES ${definitions})
