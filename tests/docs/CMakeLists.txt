# The programs behind scripts/screenshots and scripts/make-references.
function(footwork_add_docs_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE footwork_window_support)
  target_precompile_headers(${name} REUSE_FROM footwork_window_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

footwork_add_docs_program(screenshots camera.cpp screenshots.cpp views.cpp)
