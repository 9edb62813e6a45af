add_subdirectory(shell/playback)
add_subdirectory(cli)
