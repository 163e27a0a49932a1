cmake_minimum_required(VERSION 3.21)
file(READ include/shaderkit/version.hpp version_header)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_header}")
# A parent project without a version would take ours for its own.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set(version_arguments VERSION ${version})
else()
    set(version_arguments "")
endif()
project(shaderkit ${version_arguments} DESCRIPTION "A fast shader compiler kit for engines" LANGUAGES CXX)

option(SHADERKIT_BUILD_PERMUTE "Build prepared shaders and the cache, which need xxHash" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_BUILD_TOOL "Build the command-line tool" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_BUILD_BENCH "Build the benchmark, which links SPIRV-Tools" OFF)
option(SHADERKIT_INSTALL "Add install rules and the CMake package" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_UNITY "Compile files that share heavy headers as one unit" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_EXTENSIONS OFF)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
    endif()
endif()

include(cmake/dependencies.cmake)
include(cmake/folders.cmake)
include(cmake/libraries.cmake)
include(cmake/warnings.cmake)

add_library(shaderkit_headers INTERFACE)
shaderkit_publish(shaderkit_headers headers)
set(as_system "")
if(NOT PROJECT_IS_TOP_LEVEL)
    set(as_system SYSTEM) # The parent's warnings are for its own code.
endif()
target_include_directories(shaderkit_headers ${as_system} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated>")
target_compile_features(shaderkit_headers INTERFACE cxx_std_20)

# A source file for each public header, so that a program links only those that it calls.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
shaderkit_add_library(shaderkit shaderkit ${sources})
target_compile_options(shaderkit PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-exceptions;-fno-rtti>")

if(SHADERKIT_BUILD_PERMUTE OR SHADERKIT_BUILD_TOOL OR SHADERKIT_BUILD_TESTS)
    shaderkit_require(xxHash)
    find_package(Threads REQUIRED)
    # It keeps the build's exception setting, so that a callback may throw through the cache.
    shaderkit_add_library(shaderkit_permute permute src/permute/permute.cpp)
    target_link_libraries(shaderkit_permute PUBLIC shaderkit::shaderkit Threads::Threads
                          $<BUILD_INTERFACE:xxHash::xxHash>)
endif()

# Only ir/views.hpp needs range-v3, so a vendored build goes without this target rather than use the network.
if(SHADERKIT_BUILD_TESTS)
    shaderkit_require(range-v3)
elseif(NOT TARGET range-v3::range-v3)
    find_package(range-v3 CONFIG QUIET)
endif()
if(TARGET range-v3::range-v3)
    add_library(shaderkit_views INTERFACE)
    add_library(shaderkit::views ALIAS shaderkit_views)
    target_link_libraries(shaderkit_views INTERFACE shaderkit::headers range-v3::range-v3)
endif()

if(SHADERKIT_BUILD_TOOL OR SHADERKIT_BUILD_TESTS)
    shaderkit_require(CLI11)
    shaderkit_require(nlohmann_json)
    add_subdirectory(src/cli)
    set_target_properties(shaderkit_cli PROPERTIES OUTPUT_NAME shaderkit RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    shaderkit_publish(shaderkit_cli cli)
endif()

if(SHADERKIT_INSTALL)
    include(cmake/install.cmake)
endif()

if(SHADERKIT_BUILD_TESTS)
    enable_testing()
    shaderkit_add_folders(examples)
    add_subdirectory(tests)
endif()

if(SHADERKIT_BUILD_BENCH)
    add_subdirectory(bench)
endif()
