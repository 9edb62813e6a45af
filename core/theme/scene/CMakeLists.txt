target_sources(footwork_core PRIVATE
  animation.cpp makers.cpp named_layers.cpp picking.cpp production.cpp scene.cpp swarm.cpp troupe.cpp)
