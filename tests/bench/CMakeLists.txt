# footwork_add_bench(NAME) builds NAME.cpp as a program that scripts/bench runs. They are no tests: speed never fails CI.
add_custom_target(benchmarks)
function(footwork_add_bench name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE footwork_window_support)
  target_precompile_headers(${name} REUSE_FROM footwork_window_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  add_dependencies(${name} programs)
  add_dependencies(benchmarks ${name})
endfunction()

footwork_add_bench(chart_bench)
footwork_add_bench(sync_bench)
footwork_add_bench(background_bench)
footwork_add_bench(theme_bench)
footwork_add_bench(demo_window_bench)

# It needs no window.
add_executable(demo_bench demo_bench.cpp)
target_link_libraries(demo_bench PRIVATE footwork_core)
target_compile_definitions(demo_bench PRIVATE SAMPLE_LEVELS="${PROJECT_SOURCE_DIR}/resources/samples/levels/userlevels.txt")
set_target_properties(demo_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
add_dependencies(benchmarks demo_bench)

add_executable(scene_bench scene_bench.cpp)
target_link_libraries(scene_bench PRIVATE footwork_preview)
set_target_properties(scene_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
add_dependencies(benchmarks scene_bench)
