add_executable(c_example main.c)
target_link_libraries(c_example PRIVATE shaderkit::c shaderkit_warnings)
set_target_properties(c_example PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
