# Times lavapipe through the differential harness, so it needs the tests' targets.
if(TARGET harness)
    add_executable(shaderkit_link_bench driver_time.cpp main.cpp)
    # The harness comes first, since both have an isolate.hpp.
    target_link_libraries(shaderkit_link_bench PRIVATE harness bench_common nlohmann_json::nlohmann_json)
    set_target_properties(shaderkit_link_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
