target_sources(footwork_core PRIVATE
  streams.cpp)
