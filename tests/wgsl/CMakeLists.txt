# See docs/wgsl.md. Without scripts/install-webgpu and scripts/install-lavapipe these are skips.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(check Python3::Interpreter -B ${here}/check_wgsl.py --shaderkit $<TARGET_FILE:shaderkit_cli>
          --harness $<TARGET_FILE:compare_modules>)
set(random ${CMAKE_CURRENT_BINARY_DIR}/random)

add_test(NAME wgsl.cases COMMAND ${check} cases ${PROJECT_SOURCE_DIR}/tests/cases ${here}/cases)
add_test(NAME wgsl.examples COMMAND ${check} corpus ${PROJECT_SOURCE_DIR}/examples/shaders --options=--minify)
add_test(NAME wgsl.random_sources COMMAND Python3::Interpreter -B ${here}/random_barriers.py ${random} 12)
add_test(NAME wgsl.random COMMAND ${check} corpus ${random} --seeds 2)
add_test(NAME wgsl.pairs COMMAND Python3::Interpreter -B ${here}/check_pairs.py ${PROJECT_SOURCE_DIR}/examples/shaders
                                 --shaderkit $<TARGET_FILE:shaderkit_cli>)
add_test(NAME wgsl.options COMMAND Python3::Interpreter -B -m unittest test_options WORKING_DIRECTORY ${here})

set_tests_properties(wgsl.random_sources PROPERTIES FIXTURES_SETUP wgsl_random)
set_tests_properties(wgsl.random PROPERTIES FIXTURES_REQUIRED wgsl_random)
set_tests_properties(wgsl.options PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped" ENVIRONMENT
    "SHADERKIT=$<TARGET_FILE:shaderkit_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/harness:${PROJECT_SOURCE_DIR}/tests/cli")
set_tests_properties(wgsl.cases wgsl.examples wgsl.random wgsl.pairs wgsl.options PROPERTIES LABELS wgsl SKIP_RETURN_CODE 77)
