# The peer is Debian's libspirv-cross-c-shared-dev.
find_package(spirv_cross_core CONFIG QUIET)
find_package(spirv_cross_glsl CONFIG QUIET)
if(NOT TARGET spirv-cross-glsl)
    message(WARNING "SPIRV-Cross's libraries are missing, so shaderkit_bench_glsl is left out")
    return()
endif()

add_executable(shaderkit_bench_glsl main.cpp spirv_cross_peer.cpp)
target_link_libraries(shaderkit_bench_glsl PRIVATE bench_common spirv-cross-glsl spirv-cross-core)
set_target_properties(shaderkit_bench_glsl PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
