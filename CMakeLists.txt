cmake_minimum_required(VERSION 3.25)
project(Footwork VERSION 0.2.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(preview)
add_subdirectory(editor)

option(FOOTWORK_TESTS "Build the tests and benchmarks" ON)
if(FOOTWORK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
