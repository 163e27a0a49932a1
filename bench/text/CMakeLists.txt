# The peer is Debian's libspirv-cross-c-shared-dev.
foreach(part core glsl hlsl msl)
    find_package(spirv_cross_${part} CONFIG QUIET)
endforeach()
if(NOT TARGET spirv-cross-msl)
    message(WARNING "SPIRV-Cross's libraries are missing, so shaderkit_bench_text is left out")
    return()
endif()

add_executable(shaderkit_bench_text main.cpp spirv_cross_peer.cpp)
target_link_libraries(shaderkit_bench_text
    PRIVATE bench_common spirv-cross-hlsl spirv-cross-msl spirv-cross-glsl spirv-cross-core)
set_target_properties(shaderkit_bench_text PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
