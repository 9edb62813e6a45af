set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# In position-independent code, a function that others can see is never inlined.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# An executable is compiled with -fPIE, and could not share a precompiled header made with -fPIC.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(FOOTWORK_VERSION="${PROJECT_VERSION}")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # No fused multiply-add: the game's 32-bit sums decide which row a note is on.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 takes the comparison of two empty optionals for a read of their values.
  add_compile_options(-Wshadow=local -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 20)
  add_compile_options(--warning-suppression-mappings=${CMAKE_CURRENT_LIST_DIR}/clang-suppressions.txt)
endif()
if(MSVC)
  # Lua's errors are exceptions that leave extern "C" functions.
  add_compile_options(/EHc- /bigobj)
endif()
if(WIN32)
  # SDL and libarchive include windows.h, and SDL would rename main.
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # In its usual mode ccache compares preprocessed text, and can hand back a precompiled header made with other macros.
  # The inode cache spares it hashing that header anew for each file.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 ${CCACHE})
endif()
