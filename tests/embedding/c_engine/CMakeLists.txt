cmake_minimum_required(VERSION 3.21)
project(c_engine LANGUAGES C)

find_package(shaderkit REQUIRED COMPONENTS c)
add_executable(c_engine main.c)
target_link_libraries(c_engine PRIVATE shaderkit::c)
