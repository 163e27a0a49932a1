cmake_minimum_required(VERSION 3.21)
project(engine LANGUAGES CXX)
enable_testing()

if(NOT MSVC)
    # Far stricter than shaderkit's own code is written for.
    add_compile_options(-Wall -Wextra -Wpedantic -Wold-style-cast -Wswitch-enum -Wfloat-equal -Werror)
endif()

if(WAY STREQUAL "subdirectory")
    add_subdirectory(third_party/shaderkit)
elseif(WAY STREQUAL "fetch")
    include(FetchContent)
    # The same folders as above, so that the two ways can share one build.
    FetchContent_Declare(shaderkit GIT_REPOSITORY "${URL}" GIT_TAG main
                         SOURCE_DIR "${PROJECT_SOURCE_DIR}/third_party/shaderkit"
                         BINARY_DIR "${PROJECT_BINARY_DIR}/third_party/shaderkit")
    FetchContent_MakeAvailable(shaderkit)
else()
    find_package(shaderkit 0.1 REQUIRED)
endif()

add_executable(engine main.cpp cook.cpp)
target_link_libraries(engine PRIVATE shaderkit::shaderkit)

add_library(plugin MODULE cook.cpp)
target_link_libraries(plugin PRIVATE shaderkit::shaderkit)

if(TARGET shaderkit::source)
    add_executable(editor editor.cpp)
    target_link_libraries(editor PRIVATE shaderkit::source)
endif()

shaderkit_add_shaders(shaders SOURCES lit.vert lit.frag)
