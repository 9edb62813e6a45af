cmake_minimum_required(VERSION 3.25)
project(Footwork VERSION 0.3.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/footwork) # Lower case, as the package is.

# Where the programs that footwork-cli hands commands to are installed. On Windows they must lie beside the DLLs.
set(FOOTWORK_COMPANIONS ${CMAKE_INSTALL_LIBEXECDIR}/footwork)
if(WIN32)
  set(FOOTWORK_COMPANIONS ${CMAKE_INSTALL_BINDIR})
endif()

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(preview)
add_subdirectory(editor)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

option(FOOTWORK_TESTS "Build the tests and benchmarks" ON)
if(FOOTWORK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
