footwork_add_test(sound_loader_test footwork_playback)
target_compile_definitions(sound_loader_test PRIVATE
  SAMPLE_MUSIC="${PROJECT_SOURCE_DIR}/resources/samples/first-steps/first-steps.ogg")
footwork_add_test(transport_test footwork_playback)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  footwork_add_test(pulse_audio_test footwork_window_support)
endif()
