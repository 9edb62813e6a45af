target_sources(footwork_core PRIVATE
  landmarks.cpp
  file_statistics.cpp
  foot_overrides.cpp
  footing.cpp
  groovestats.cpp
  note_counts.cpp
  pad.cpp
  pose.cpp
  stance.cpp
  statistics.cpp
  step_rows.cpp
  streams.cpp)
target_link_libraries(footwork_core PRIVATE PkgConfig::NETTLE)
