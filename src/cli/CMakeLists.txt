file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shaderkit_cli ${sources})
target_link_libraries(shaderkit_cli PRIVATE shaderkit::permute shaderkit_warnings CLI11::CLI11 nlohmann_json::nlohmann_json)
