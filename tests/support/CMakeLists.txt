add_library(footwork_window_support STATIC test_window.cpp)
target_link_libraries(footwork_window_support PUBLIC footwork_editor Qt6::Test)
target_precompile_headers(footwork_window_support PRIVATE
  <QApplication> <QLineEdit> <QMainWindow> <QSettings> <QTemporaryDir> <QTest> <QThread> <QTimer> <QUndoStack> <future> <map>
  <ranges> <set> <span>)

add_library(footwork_english OBJECT english.cpp)
target_link_libraries(footwork_english PUBLIC footwork_translations)
