add_subdirectory(shell/playback)
