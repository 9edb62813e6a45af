target_sources(footwork_core PRIVATE
  beat_curve.cpp
  changes.cpp
  corners.cpp
  detection.cpp
  downbeat.cpp
  flux.cpp
  grid.cpp
  harmony.cpp
  intervals.cpp
  onsets.cpp
  ranking.cpp
  steady.cpp
  sync_measure.cpp
  tracker.cpp
)
