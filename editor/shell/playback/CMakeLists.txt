add_library(footwork_playback STATIC audio_output.cpp pitch_keeper.cpp sound_loader.cpp transport.cpp)
target_link_libraries(footwork_playback PUBLIC footwork_media Qt6::Multimedia PRIVATE PkgConfig::RUBBERBAND)
set_target_properties(footwork_playback PROPERTIES AUTOMOC ON)
