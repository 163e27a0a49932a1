# Its modules and jobs are those of tests/robustness.
if(SHADERKIT_BUILD_TESTS)
    add_executable(shaderkit_bench_scaling main.cpp ../isolate.cpp)
    target_include_directories(shaderkit_bench_scaling PRIVATE ..)
    target_link_libraries(shaderkit_bench_scaling PRIVATE large_modules module_files shaderkit_warnings CLI11::CLI11)
    set_target_properties(shaderkit_bench_scaling PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
