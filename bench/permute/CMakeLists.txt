add_executable(shaderkit_bench_permute main.cpp)
target_link_libraries(shaderkit_bench_permute PRIVATE bench_common shaderkit::permute CLI11::CLI11 nlohmann_json::nlohmann_json)
set_target_properties(shaderkit_bench_permute PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
