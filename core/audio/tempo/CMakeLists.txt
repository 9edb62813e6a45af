target_sources(footwork_core PRIVATE
  changes.cpp
  detection.cpp
  flux.cpp
  grid.cpp
  intervals.cpp
  onsets.cpp
  sync_measure.cpp
)
