find_package(Threads REQUIRED)

add_executable(shaderkit_cli compile_command.cpp input_file.cpp main.cpp output_file.cpp stats_command.cpp)
target_link_libraries(shaderkit_cli PRIVATE shaderkit::shaderkit shaderkit_warnings CLI11::CLI11 Threads::Threads)
target_compile_definitions(shaderkit_cli PRIVATE SHADERKIT_VERSION="${PROJECT_VERSION}")
