# Damaged input, limits and memory. These mean the most under the asan preset.
set(modules ${CMAKE_CURRENT_BINARY_DIR}/modules)
add_test(NAME robustness.build_modules
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/build_modules.py ${modules})
set_tests_properties(robustness.build_modules PROPERTIES
    FIXTURES_SETUP sample_modules LABELS robustness ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/harness)

add_library(module_files STATIC module_files.cpp)
target_link_libraries(module_files PRIVATE shaderkit_warnings)

# The scaling benchmark uses it too.
add_library(large_modules STATIC dimensions.cpp jobs.cpp shader_sketch.cpp)
target_include_directories(large_modules PUBLIC .)
target_link_libraries(large_modules PUBLIC shaderkit::permute PRIVATE shaderkit_test_options shaderkit_warnings)

add_executable(test_bad_input limits_test.cpp rejections_test.cpp samples_test.cpp stack_test.cpp)
# On its own, since it replaces operator new.
add_executable(test_memory exhaustion_test.cpp global_heap.cpp memory_test.cpp)
foreach(name IN ITEMS bad_input memory)
    target_link_libraries(test_${name} PRIVATE large_modules module_files shaderkit_test_main shaderkit_warnings)
    target_compile_definitions(test_${name} PRIVATE SAMPLE_MODULES="${modules}")
    add_test(NAME robustness.${name} COMMAND test_${name})
endforeach()

# The fuzz targets use it too.
add_library(trials STATIC mutations.cpp trial.cpp)
target_include_directories(trials PUBLIC .)
target_link_libraries(trials PUBLIC shaderkit::permute module_files shaderkit_test_options shaderkit_warnings)
target_compile_options(trials PRIVATE -UNDEBUG)

add_executable(mutate_modules mutate_modules.cpp)
target_link_libraries(mutate_modules PRIVATE trials CLI11::CLI11)
# A sanitised build without optimisation is fifty times as slow.
set(iterations $<IF:$<CONFIG:Debug>,200,1000>)
add_test(NAME robustness.mutations
         COMMAND mutate_modules ${modules} --iterations ${iterations} --keep ${CMAKE_CURRENT_BINARY_DIR}/failures)

set_tests_properties(robustness.bad_input robustness.memory robustness.mutations PROPERTIES
    FIXTURES_REQUIRED sample_modules LABELS robustness TIMEOUT 600)
add_dependencies(sanitized_tests test_bad_input test_memory mutate_modules)
