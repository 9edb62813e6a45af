add_subdirectory(cli)
add_subdirectory(shell/playback)

# The look and the base widgets, which parts such as the code editor use without the rest of the window.
add_library(footwork_widgets STATIC
  shell/appearance.cpp shell/flat_style.cpp shell/icons.cpp shell/preview_view.cpp shell/settings.cpp)
set_target_properties(footwork_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(footwork_widgets PUBLIC footwork_preview Qt6::Widgets Qt6::Svg)
target_precompile_headers(footwork_widgets PRIVATE <QApplication> <QKeyEvent> <QPainter> <QPlainTextEdit>)
add_subdirectory(theme/code)

add_library(footwork_editor STATIC
  chart/actions/editing_actions.cpp
  chart/actions/song_actions.cpp
  chart/actions/tool_bar.cpp
  chart/actions/viewing_actions.cpp
  chart/chart_document.cpp
  chart/chart_editor.cpp
  chart/chart_workspace.cpp
  chart/conversions.cpp
  chart/cursor.cpp
  chart/music.cpp
  chart/panels/chart_list.cpp
  chart/panels/inspector.cpp
  chart/panels/label_list.cpp
  chart/panels/tag_form.cpp
  chart/playback.cpp
  chart/selection.cpp
  chart/selection_edits.cpp
  chart/song_folder.cpp
  chart/song_review.cpp
  chart/timeline/chip_editor.cpp
  chart/timeline/chips.cpp
  chart/timeline/colours.cpp
  chart/timeline/drags.cpp
  chart/timeline/field_layout.cpp
  chart/timeline/grid_painter.cpp
  chart/timeline/hit.cpp
  chart/timeline/lane_painter.cpp
  chart/timeline/minimap.cpp
  chart/timeline/note_art.cpp
  chart/timeline/note_keys.cpp
  chart/timeline/note_painter.cpp
  chart/timeline/pointer_tool.cpp
  chart/timeline/timeline_view.cpp
  chart/timeline/timing_bar.cpp
  chart/timeline/viewport.cpp
  chart/tools.h
  shell/action_maker.cpp
  shell/actions.cpp
  shell/command_palette.cpp
  shell/dialogs.cpp
  shell/dock_host.cpp
  shell/document.cpp
  shell/editor.cpp
  shell/form_panel.cpp
  shell/main_window.cpp
  shell/notice_bar.cpp
  shell/problems_view.cpp
  shell/samples.cpp
  shell/saving.cpp
  shell/start_page.cpp
  shell/status_readout.cpp
  shell/transport_bar.cpp
  shell/value_field.cpp
  shell/window_menus.cpp
  theme/assistant.cpp
  theme/element_art.cpp
  theme/focus.cpp
  theme/gesture.cpp
  theme/metrics_view.cpp
  theme/panels/metric_inspector.cpp
  theme/panels/outline.cpp
  theme/playhead.cpp
  theme/rehearsal.cpp
  theme/stage/actor_view.cpp
  theme/stage/caption.cpp
  theme/stage/curve_menu.cpp
  theme/stage/plots.cpp
  theme/stage/timeline_painter.cpp
  theme/stage/tween_timeline.cpp
  theme/theme_actions.cpp
  theme/theme_document.cpp
  theme/theme_editor.cpp
  theme/theme_memory.cpp
  theme/theme_tool_bar.cpp
  theme/theme_workspace.cpp
  timeline/waveform.cpp
  workspaces.cpp)
add_subdirectory(demo)
set_target_properties(footwork_editor PROPERTIES AUTOMOC ON)
target_link_libraries(footwork_editor PUBLIC footwork_code footwork_playback footwork_widgets Qt6::Concurrent)
target_precompile_headers(footwork_editor PRIVATE
  <QAction> <QApplication> <QBoxLayout> <QDir> <QFutureWatcher> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter>
  <QSettings> <QThread> <QTimer> <QUndoStack> <QWidget> <future> <map> <ranges> <set> <span>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resourceFiles CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/samples/*)
qt_add_resources(footwork_editor resources PREFIX / BASE ${resources} FILES ${resourceFiles})

add_executable(footwork WIN32 main.cpp)
target_link_libraries(footwork PRIVATE footwork_editor)

add_custom_target(programs DEPENDS footwork footwork-cli footwork-render)
