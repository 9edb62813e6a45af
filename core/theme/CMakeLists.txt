target_sources(footwork_core PRIVATE
  actors/actor.cpp
  actors/colour_text.cpp
  actors/curve.cpp
  actors/effect.cpp
  actors/geometry.cpp
  actors/pose.cpp
  actors/tween_queue.cpp
  commands/arguments.cpp
  commands/command_table.cpp
  commands/effect_rows.cpp
  commands/look_rows.cpp
  commands/performer.cpp
  commands/placement_rows.cpp
  commands/reference.cpp
  commands/role.cpp
  commands/script.cpp
  commands/tween_rows.cpp
  choices.cpp
  decoded_text.cpp
  dialect.cpp
  edits/choice_edits.cpp
  edits/element_edits.cpp
  edits/number_edits.cpp
  elements.cpp
  lua/globals.cpp
  lua/sandbox.cpp
  lua/tokens.cpp
  metrics_file.cpp
  recorder.cpp
  review.cpp
  take.cpp
  theme.cpp)
target_link_libraries(footwork_core PRIVATE PkgConfig::LUA)

add_subdirectory(assets)
add_subdirectory(scene)
