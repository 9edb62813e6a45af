footwork_add_test(demo_formats_test footwork_core PkgConfig::ARCHIVE)
footwork_add_test(level_edits_test footwork_core)
footwork_add_test(search_test footwork_core)
footwork_add_test(simulation_test footwork_core)
target_compile_definitions(simulation_test PRIVATE
  SAMPLE_LEVELS="${PROJECT_SOURCE_DIR}/resources/samples/levels/userlevels.txt")
