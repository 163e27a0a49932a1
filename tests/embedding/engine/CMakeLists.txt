cmake_minimum_required(VERSION 3.21)
project(engine LANGUAGES CXX)
enable_testing()

add_subdirectory(third_party/shaderkit)

add_executable(engine main.cpp cook.cpp)
target_link_libraries(engine PRIVATE shaderkit::shaderkit)
