set(simulation
  simulation/ninja.cpp simulation/ray.cpp simulation/state.cpp simulation/terrain.cpp simulation/tile_collision.cpp)
target_sources(footwork_core PRIVATE
  demo_text.cpp input.cpp level.cpp libtas.cpp record.cpp record_diff.cpp record_moves.cpp run.cpp tile.cpp
  ${simulation})
target_sources(footwork_core PRIVATE
  edits/demo_writer.cpp edits/frame_edits.cpp edits/guides.cpp edits/level_edits.cpp edits/level_writer.cpp
  edits/object_settings.cpp edits/parts.cpp edits/record_edits.cpp)
target_sources(footwork_core PRIVATE
  search/archive.cpp search/distance_field.cpp search/explorer.cpp search/guide.cpp search/retrace.cpp search/rules.cpp
  search/search.cpp search/tweak.cpp)
target_link_libraries(footwork_core PRIVATE PkgConfig::ARCHIVE)

# A frame is many small functions, which gain from more inlining. Loading x and y as one vector, just after they were
# stored apart, stalls. Branches on the kind of object are predicted better than a table. No flag changes a result.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(${simulation} TARGET_DIRECTORY footwork_core PROPERTIES
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-tree-vectorize;-fno-jump-tables")
endif()
