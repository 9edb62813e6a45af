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
footwork_add_bench(demo_window_bench)
