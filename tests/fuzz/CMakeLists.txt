# run.py builds these with libFuzzer. Any other build replays the seeds, and the inputs that once broke something.
option(SHADERKIT_LIBFUZZER "Link the fuzz targets with libFuzzer" OFF)
mark_as_advanced(SHADERKIT_LIBFUZZER)

add_library(fuzz_replay OBJECT replay.cpp)
target_link_libraries(fuzz_replay PRIVATE trials)

add_executable(make_seeds make_seeds.cpp)
target_link_libraries(make_seeds PRIVATE trials)
set(seeds ${CMAKE_CURRENT_BINARY_DIR}/seeds)
add_test(NAME fuzz.make_seeds COMMAND make_seeds ${seeds} ${PROJECT_BINARY_DIR}/tests/robustness/modules)
set_tests_properties(fuzz.make_seeds PROPERTIES
    FIXTURES_REQUIRED sample_modules FIXTURES_SETUP fuzz_seeds LABELS fuzz)

foreach(target IN ITEMS spirv text prepared cache)
    add_executable(fuzz_${target} fuzz_${target}.cpp)
    target_link_libraries(fuzz_${target} PRIVATE trials)
    if(SHADERKIT_LIBFUZZER)
        target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
        continue()
    endif()
    target_link_libraries(fuzz_${target} PRIVATE fuzz_replay)
    file(GLOB faults CONFIGURE_DEPENDS faults/${target}/*)
    add_test(NAME fuzz.${target} COMMAND fuzz_${target} ${seeds}/${target} ${faults})
    set_tests_properties(fuzz.${target} PROPERTIES FIXTURES_REQUIRED fuzz_seeds LABELS fuzz TIMEOUT 300)
endforeach()
