add_library(footwork_window_support STATIC test_window.cpp)
target_link_libraries(footwork_window_support PUBLIC footwork_editor Qt6::Test)
target_precompile_headers(footwork_window_support PRIVATE
  <QApplication> <QLineEdit> <QMainWindow> <QSettings> <QTemporaryDir> <QTest> <QThread> <QTimer> <QUndoStack> <future> <map>
  <ranges> <set> <span>)

add_library(footwork_english OBJECT english.cpp)
target_link_libraries(footwork_english PUBLIC footwork_translations)

add_library(footwork_qt_handovers OBJECT EXCLUDE_FROM_ALL qt_handovers.cpp)
target_link_libraries(footwork_qt_handovers PRIVATE Qt6::Core)
file(READ qt_handovers.cpp handovers)
string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${handovers}")
list(TRANSFORM wrapped REPLACE "^__wrap_" "LINKER:--wrap=")
target_link_options(footwork_qt_handovers INTERFACE ${wrapped})
