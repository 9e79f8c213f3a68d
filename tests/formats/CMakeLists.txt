add_subdirectory(makers)
