target_sources(footwork_core PRIVATE
  bars.cpp
  beat_curve.cpp
  changes.cpp
  detection.cpp
  flux.cpp
  grid.cpp
  harmony.cpp
  intervals.cpp
  mono.cpp
  onsets.cpp
  ranking.cpp
  segments.cpp
  steady.cpp
  sync_measure.cpp
  tracker.cpp
)
