add_library(footwork_core STATIC)
target_link_libraries(footwork_core PUBLIC Qt6::Core PRIVATE ICU::i18n ICU::uc)
target_precompile_headers(footwork_core PRIVATE
  <QCoreApplication> <QFileInfo> <QStringList> <algorithm> <array> <cmath> <functional> <memory> <optional> <ranges>
  <span> <variant> <vector>)

add_subdirectory(text)
add_subdirectory(chart)
add_subdirectory(chart/checks)
add_subdirectory(chart/diff)
add_subdirectory(chart/pack)
add_subdirectory(demo)
add_subdirectory(audio)
add_subdirectory(media)
add_subdirectory(theme)

file(GLOB standIns CONFIGURE_DEPENDS theme/scene/lua/stand_ins/*.lua)
qt_add_resources(footwork_core stand_ins PREFIX / BASE theme/scene/lua FILES ${standIns})
