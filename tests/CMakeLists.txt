# footwork_add_test(NAME LIBRARY...) builds NAME.cpp of the calling folder as a Qt Test program.
function(footwork_add_test name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
  set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
endfunction()

add_subdirectory(core/audio)
add_subdirectory(core/media)
add_subdirectory(editor/shell/playback)
