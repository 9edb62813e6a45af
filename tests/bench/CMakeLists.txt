# Only the benchmarks need the library, so a build without it leaves them out.
find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark is not installed, so there are no benchmarks.")
  return()
endif()

add_library(footwork_bench STATIC
  harness/case.cpp harness/dialog_watch.cpp harness/meters.cpp harness/suite.cpp harness/table.cpp)
target_link_libraries(footwork_bench PUBLIC Qt6::Core PRIVATE benchmark::benchmark)

# footwork_add_bench(NAME LIBRARY) builds NAME.cpp as a program that scripts/bench runs. They are no tests: speed never
# fails CI.
add_custom_target(benchmarks)
add_dependencies(benchmarks programs)
function(footwork_add_bench name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE footwork_bench ${ARGN})
  if(footwork_window_support IN_LIST ARGN)
    target_precompile_headers(${name} REUSE_FROM footwork_window_support)
  endif()
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  add_dependencies(benchmarks ${name})
endfunction()

foreach(name analysis chart demo pack playback theme)
  footwork_add_bench(${name}_bench footwork_window_support)
endforeach()
target_sources(theme_bench PRIVATE theme_screens.cpp)
footwork_add_bench(command_bench footwork_core)
footwork_add_bench(loading_bench footwork_core)
footwork_add_bench(route_bench footwork_core)
footwork_add_bench(tempo_bench footwork_media)

set(samples ${PROJECT_SOURCE_DIR}/resources/samples)
target_compile_definitions(demo_bench PRIVATE SAMPLE_LEVELS="${samples}/levels/userlevels.txt")
target_compile_definitions(route_bench PRIVATE SAMPLE_LEVELS="${samples}/levels/userlevels.txt")
target_compile_definitions(command_bench PRIVATE SAMPLE_MUSIC="${samples}/first-steps/first-steps.ogg")
