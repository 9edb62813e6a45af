add_subdirectory(cli)
add_subdirectory(shell/playback)

# The look and the base widgets, which parts such as the code editor use without the rest of the window.
add_library(footwork_widgets STATIC
  shell/appearance.cpp shell/flat_style.cpp shell/icons.cpp shell/preview_view.cpp shell/settings.cpp
  shell/widgets.cpp)
set_target_properties(footwork_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(footwork_widgets PUBLIC footwork_preview Qt6::Widgets Qt6::Svg)
target_precompile_headers(footwork_widgets PRIVATE <QApplication> <QKeyEvent> <QPainter> <QPlainTextEdit>)
add_subdirectory(theme/code)

# Apart from the window, so that little need be built to run it under ThreadSanitizer.
add_library(footwork_jobs STATIC shell/mishaps.cpp shell/worker.cpp)
set_target_properties(footwork_jobs PROPERTIES AUTOMOC ON)
target_link_libraries(footwork_jobs PUBLIC footwork_core Qt6::Concurrent Qt6::Widgets)

add_library(footwork_editor STATIC
  shell/action_maker.cpp
  shell/actions.cpp
  shell/command_palette.cpp
  shell/controls/control_bindings.cpp
  shell/controls/controller_feed.cpp
  shell/controls/controls_panel.cpp
  shell/device_notices.cpp
  shell/dialogs.cpp
  shell/dock_arrangement.cpp
  shell/dock_host.cpp
  shell/document.cpp
  shell/document_tabs.cpp
  shell/editor.cpp
  shell/file_drops.cpp
  shell/form_panel.cpp
  shell/help/help_actions.cpp
  shell/help/manual.cpp
  shell/help/manual_view.cpp
  shell/help/shortcut_sheet.cpp
  shell/keys/control_keys.cpp
  shell/keys/key_editor.cpp
  shell/keys/key_map.cpp
  shell/keys/presets.cpp
  shell/language_menu.cpp
  shell/main_window.cpp
  shell/mishap_notices.cpp
  shell/notice_bar.cpp
  shell/panel_actions.cpp
  shell/panel_buttons.cpp
  shell/problems_view.cpp
  shell/samples.cpp
  shell/saving.cpp
  shell/splitter_memory.cpp
  shell/start_page.cpp
  shell/status_readout.cpp
  shell/transport_bar.cpp
  shell/value_field.cpp
  shell/waiting.cpp
  shell/window_menus.cpp
  timeline/sound_layers.cpp
  timeline/waveform.cpp
  workspaces.cpp)
add_subdirectory(chart)
add_subdirectory(demo)
add_subdirectory(pack)
add_subdirectory(shell/keeping)
add_subdirectory(theme)
set_target_properties(footwork_editor PROPERTIES AUTOMOC ON)
target_link_libraries(footwork_editor PUBLIC
  footwork_code footwork_film footwork_playback footwork_translations footwork_widgets footwork_jobs)
target_precompile_headers(footwork_editor PRIVATE
  <QAction> <QApplication> <QBoxLayout> <QDir> <QFutureWatcher> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter>
  <QSettings> <QThread> <QTimer> <QUndoStack> <QWidget> <future> <map> <ranges> <set> <span>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resourceFiles CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/samples/*)
qt_add_resources(footwork_editor resources PREFIX / BASE ${resources} FILES ${resourceFiles})

# Apart from the editor, so that a changed page relinks only the programs that show it.
add_library(footwork_manual OBJECT)
target_link_libraries(footwork_manual PRIVATE Qt6::Core)
file(GLOB_RECURSE manualFiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(footwork_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
  FILES ${manualFiles} ../README.md ../CHANGELOG.md ../LICENSE)

add_executable(footwork WIN32 main.cpp)
target_link_libraries(footwork PRIVATE footwork_editor footwork_manual)

add_custom_target(programs DEPENDS footwork footwork-audio footwork-cli footwork-render)
