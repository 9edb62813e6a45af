add_library(footwork_playback STATIC audio_output.cpp sound_loader.cpp transport.cpp)
target_link_libraries(footwork_playback PUBLIC footwork_media Qt6::Multimedia)
set_target_properties(footwork_playback PROPERTIES AUTOMOC ON)
