add_executable(permutations main.cpp)
target_link_libraries(permutations PRIVATE shaderkit::permute shaderkit_warnings)
