# Serves ../piglit and ../glsl_roundtrip. Debian's glslang-dev expects its dependencies to be found first.
find_package(Threads REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(glslang CONFIG REQUIRED)

add_executable(glslang_batch main.cpp)
target_link_libraries(glslang_batch PRIVATE
    glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits SPIRV-Tools-opt shaderkit_warnings)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # conda-forge's libraries bring their newer libstdc++ along at run time.
    target_link_options(glslang_batch PRIVATE "LINKER:--allow-shlib-undefined")
endif()
