set(SHADERKIT_WITH_GLSLANG AUTO CACHE STRING "Read GLSL and HLSL through glslang: ON, OFF, or AUTO if it is found")
option(SHADERKIT_GLSLANG_HAS_HLSL "Whether glslang was built with its HLSL front end" ON)

if(SHADERKIT_WITH_GLSLANG AND NOT TARGET glslang::glslang)
    if(CMAKE_CROSSCOMPILING)
        # A glslang beside a program on the PATH is the build machine's.
        set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
    endif()
    # Debian's package expects its dependencies to be found first.
    find_package(Threads REQUIRED)
    find_package(SPIRV-Tools-opt CONFIG QUIET)
    if(SHADERKIT_WITH_GLSLANG STREQUAL "AUTO")
        find_package(glslang CONFIG QUIET)
    else()
        find_package(glslang CONFIG REQUIRED)
    endif()
endif()

shaderkit_add_library(shaderkit_source source input_file.cpp output_file.cpp source.cpp source_files.cpp)
target_link_libraries(shaderkit_source PUBLIC shaderkit::shaderkit)
set_target_properties(shaderkit_source PROPERTIES UNITY_BUILD ${SHADERKIT_UNITY})

if(NOT SHADERKIT_WITH_GLSLANG OR NOT TARGET glslang::glslang)
    message(STATUS "shaderkit: building without glslang, so only SPIR-V can be read")
    target_sources(shaderkit_source PRIVATE no_front_end.cpp)
    return()
endif()

set_target_properties(shaderkit_source PROPERTIES SHADERKIT_HAS_GLSLANG ON)
target_sources(shaderkit_source PRIVATE glslang_front_end.cpp)
target_link_libraries(shaderkit_source PRIVATE glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)
if(SHADERKIT_GLSLANG_HAS_HLSL)
    target_compile_definitions(shaderkit_source PRIVATE ENABLE_HLSL)
endif()
if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # conda-forge's libraries bring their newer libstdc++ along at run time.
    target_link_options(shaderkit_source INTERFACE "$<BUILD_INTERFACE:LINKER:--allow-shlib-undefined>")
endif()
