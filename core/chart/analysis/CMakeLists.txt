target_sources(footwork_core PRIVATE
  landmarks.cpp
  streams.cpp)
