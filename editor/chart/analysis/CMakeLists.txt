target_sources(footwork_editor PRIVATE
  density_view.cpp
  foot_actions.cpp
  foot_analyst.cpp
  foot_painter.cpp
  generator_draft.cpp
  generator_panel.cpp
  pad_view.cpp
  stats_panel.cpp)
