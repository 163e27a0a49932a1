# The differential harness; see docs/harness.md. It must not link shaderkit, which it judges.
find_package(Vulkan REQUIRED)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_path(SPIRV_HEADERS_INCLUDE_DIR spirv/unified1/spirv.hpp REQUIRED)

add_library(harness STATIC
    baseline.cpp buffer_layout.cpp capture.cpp compare.cpp descriptors.cpp device.cpp exchange.cpp executor.cpp
    graphics.cpp image_layout.cpp interface_match.cpp isolate.cpp plan.cpp probe.cpp resource.cpp scalar.cpp seeding.cpp
    spirv_editor.cpp spirv_module.cpp stage_interface.cpp undefined.cpp usage.cpp)
target_compile_features(harness PUBLIC cxx_std_20)
target_include_directories(harness PUBLIC .)
target_include_directories(harness SYSTEM PUBLIC ${SPIRV_HEADERS_INCLUDE_DIR})

# Vulkan's structures are meant to be filled in part. A target of its own puts this after -Wextra.
add_library(harness_warnings INTERFACE)
target_compile_options(harness_warnings INTERFACE -Wno-missing-field-initializers)
target_link_libraries(harness PUBLIC Vulkan::Vulkan shaderkit_warnings harness_warnings PRIVATE nlohmann_json::nlohmann_json)

add_executable(compare_modules main.cpp)
target_link_libraries(compare_modules PRIVATE harness CLI11::CLI11 nlohmann_json::nlohmann_json)

foreach(suite IN ITEMS miscompiles resources verdicts check_corpus)
    add_test(NAME harness.${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(harness.${suite} PROPERTIES
        ENVIRONMENT "COMPARE_MODULES=$<TARGET_FILE:compare_modules>" LABELS harness)
endforeach()
