find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Multimedia Svg Test)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample)
