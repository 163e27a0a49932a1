add_executable(shaderkit_bench_c main.cpp)
target_link_libraries(shaderkit_bench_c PRIVATE bench_common shaderkit::c shaderkit::permute)
set_target_properties(shaderkit_bench_c PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
