cmake_minimum_required(VERSION 3.21)
file(READ include/shaderkit/version.hpp version_header)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_header}")
project(shaderkit VERSION ${version} DESCRIPTION "A fast SPIR-V optimiser for engines" LANGUAGES CXX)

option(SHADERKIT_BUILD_PERMUTE "Build prepared shaders and the cache, which need xxHash" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_BUILD_TOOL "Build the command-line tool" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SHADERKIT_BUILD_BENCH "Build the benchmark, which links SPIRV-Tools" OFF)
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
include(cmake/warnings.cmake)

add_library(shaderkit_headers INTERFACE)
add_library(shaderkit::headers ALIAS shaderkit_headers)
target_include_directories(shaderkit_headers INTERFACE include generated)
target_compile_features(shaderkit_headers INTERFACE cxx_std_20)

function(shaderkit_add_library name alias)
    add_library(${name} STATIC ${ARGN})
    add_library(shaderkit::${alias} ALIAS ${name})
    target_link_libraries(${name} PUBLIC shaderkit::headers PRIVATE shaderkit_warnings)
    target_compile_definitions(${name} PUBLIC SHADERKIT_PREBUILT)
endfunction()

# A source file for each public header, so that a program links only those that it calls.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
shaderkit_add_library(shaderkit shaderkit ${sources})
# Each file compiles the whole core. For our own tool and tests, which use them all, once is enough.
set_target_properties(shaderkit PROPERTIES UNITY_BUILD ${SHADERKIT_UNITY})
target_compile_options(shaderkit PRIVATE "$<IF:$<CXX_COMPILER_ID:MSVC>,/GR-,-fno-exceptions;-fno-rtti>")

if(SHADERKIT_BUILD_PERMUTE OR SHADERKIT_BUILD_TOOL OR SHADERKIT_BUILD_TESTS)
    shaderkit_require(xxHash)
    find_package(Threads REQUIRED)
    # It keeps the build's exception setting, so that a callback may throw through the cache.
    shaderkit_add_library(shaderkit_permute permute src/permute/permute.cpp)
    target_link_libraries(shaderkit_permute PUBLIC shaderkit::shaderkit xxHash::xxHash Threads::Threads)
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
endif()

if(SHADERKIT_BUILD_TESTS)
    enable_testing()
    shaderkit_add_folders(examples)
    add_subdirectory(tests)
endif()

if(SHADERKIT_BUILD_BENCH)
    add_subdirectory(bench)
endif()
