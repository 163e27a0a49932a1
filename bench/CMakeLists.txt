# Only the benchmark links SPIRV-Tools, as its peer. bench/run installs a current one and adds it to CMAKE_PREFIX_PATH.
find_package(SPIRV-Tools-opt CONFIG REQUIRED)

add_library(bench_common STATIC arguments.cpp isolate.cpp measure.cpp module_set.cpp peer.cpp report.cpp)
target_include_directories(bench_common PUBLIC .)
target_link_libraries(bench_common PUBLIC shaderkit::shaderkit shaderkit_warnings SPIRV-Tools-opt)

add_executable(shaderkit_bench main.cpp)
target_link_libraries(shaderkit_bench PRIVATE bench_common)
set_target_properties(shaderkit_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# conda-forge's libraries need a newer libstdc++ than the system compiler links; they bring it along at run time.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(bench_common PUBLIC "LINKER:--allow-shlib-undefined")
endif()

shaderkit_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
