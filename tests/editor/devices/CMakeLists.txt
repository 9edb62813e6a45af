footwork_add_test(worker_test footwork_jobs)
footwork_add_test(losses_test footwork_window_support)
# Only its headers: SDL's compiler flags would rule out the shared precompiled header.
target_include_directories(losses_test SYSTEM PRIVATE ${SDL_INCLUDE_DIRS})
