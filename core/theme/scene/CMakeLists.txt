target_sources(footwork_core PRIVATE
  animation.cpp
  file_scene.cpp
  lua/file_natives.cpp
  lua/lua_actors.cpp
  lua/lua_looks.cpp
  lua/mounts.cpp
  lua/values.cpp
  lua/world.cpp
  makers.cpp
  named_layers.cpp
  picking.cpp
  production.cpp
  redirect.cpp
  scene.cpp
  swarm.cpp
  troupe.cpp
)
