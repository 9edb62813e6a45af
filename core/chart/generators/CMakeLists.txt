target_sources(footwork_core PRIVATE
  pattern_search.cpp
  patterns.cpp
  thinning.cpp)
