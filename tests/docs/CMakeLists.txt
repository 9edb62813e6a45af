add_executable(screenshots camera.cpp screenshots.cpp views.cpp)
target_link_libraries(screenshots PRIVATE footwork_window_support footwork_manual)
target_precompile_headers(screenshots REUSE_FROM footwork_window_support)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

footwork_add_test(docs_test footwork_window_support footwork_commands)
target_sources(docs_test PRIVATE references.cpp source_tree.cpp)
target_compile_definitions(docs_test PRIVATE FOOTWORK_SOURCE="${PROJECT_SOURCE_DIR}")
