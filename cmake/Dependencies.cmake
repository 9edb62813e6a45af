find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Multimedia Svg Test)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample libswscale)
pkg_check_modules(KISSFFT REQUIRED IMPORTED_TARGET kissfft-float)
pkg_check_modules(RUBBERBAND REQUIRED IMPORTED_TARGET rubberband>=3)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(ARCHIVE REQUIRED IMPORTED_TARGET libarchive)
# The C++ build of Lua, in which an error runs destructors.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.1-c++)

find_package(KF6SyntaxHighlighting QUIET)
if(NOT TARGET KF6::SyntaxHighlighting)
  # The static library that scripts/setup builds needs Network, and does not say so.
  find_package(Qt6 REQUIRED COMPONENTS Network)
  # Never the system's KF5, which is for Qt 5.
  find_package(KF5SyntaxHighlighting QUIET PATHS ${PROJECT_SOURCE_DIR}/build/syntax-highlighting NO_DEFAULT_PATH)
  if(NOT TARGET KF5::SyntaxHighlighting)
    message(FATAL_ERROR "KDE Syntax Highlighting is missing. Install KF6's, or on Debian 12 run: scripts/setup build")
  endif()
  add_library(KF6::SyntaxHighlighting ALIAS KF5::SyntaxHighlighting)
endif()
