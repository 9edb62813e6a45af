# Qt Test defines each program's own folders as macros. No test uses them, and they would rule out a shared precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# footwork_add_test(NAME LIBRARY...) builds NAME.cpp of the calling folder as a Qt Test program.
function(footwork_add_test name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
  set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(footwork_window_support IN_LIST ARGN)
    target_precompile_headers(${name} REUSE_FROM footwork_window_support)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 300)
endfunction()

add_subdirectory(core/theme/assets)
add_subdirectory(support)

add_subdirectory(bench)
add_subdirectory(core/audio)
add_subdirectory(core/chart)
add_subdirectory(core/media)
add_subdirectory(core/text)
add_subdirectory(editor/chart)
add_subdirectory(editor/cli)
add_subdirectory(editor/demo)
add_subdirectory(editor/shell/playback)
add_subdirectory(editor/theme/code)
add_subdirectory(preview)
