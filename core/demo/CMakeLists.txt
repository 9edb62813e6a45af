target_sources(footwork_core PRIVATE
  demo_text.cpp input.cpp level.cpp libtas.cpp record.cpp run.cpp tile.cpp
  simulation/ninja.cpp simulation/ray.cpp simulation/state.cpp simulation/terrain.cpp simulation/tile_collision.cpp)
target_link_libraries(footwork_core PRIVATE PkgConfig::ARCHIVE)
