add_library(footwork_preview STATIC
  chart/field_art.cpp
  chart/chart_pictures.cpp
  chart/density_graph.cpp
  chart/foot_art.cpp
  chart/hold_art.cpp
  chart/note_art.cpp
  chart/note_colours.cpp
  controllers.cpp
  demo/geometry.cpp
  demo/guide_art.cpp
  demo/level_scene.cpp
  demo/ninja_art.cpp
  demo/object_art.cpp
  demo/sketch.cpp
  demo/sprites.cpp
  gl_context.cpp
  picture_file.cpp
  renderer.cpp
  theme/passes.cpp
  theme/picture_cache.cpp
  theme/scene_art.cpp
  theme/sprite_art.cpp
  theme/stand_ins.cpp
  theme/text_art.cpp
)
target_link_libraries(footwork_preview PUBLIC footwork_core Qt6::Gui PRIVATE PkgConfig::SDL)
target_precompile_headers(footwork_preview PRIVATE <QCoreApplication> <QImage> <QVector4D> <cmath> <ranges>)

# Apart from the rest, which needs no libav.
add_library(footwork_film STATIC film.cpp)
target_link_libraries(footwork_film PUBLIC footwork_media Qt6::Gui)
