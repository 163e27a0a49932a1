# See docs/glsl-testing.md. The test is a sample; the target `piglit` runs everything.
set(gate Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/gate.py --cache ${CMAKE_CURRENT_BINARY_DIR}/cache
    --shaderkit $<TARGET_FILE:shaderkit_cli> --glslang $<TARGET_FILE:glslang_batch>)

add_test(NAME piglit.sample COMMAND ${gate} --sample 200)
add_test(NAME piglit.written COMMAND ${gate} --sample 100 --only ^tests/)
add_test(NAME piglit.gate COMMAND Python3::Interpreter -B -m unittest test_gate
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(piglit.sample piglit.written piglit.gate PROPERTIES LABELS glsl SKIP_RETURN_CODE 77)
set_tests_properties(piglit.gate PROPERTIES
    ENVIRONMENT "SHADERKIT=$<TARGET_FILE:shaderkit_cli>;GLSLANG_BATCH=$<TARGET_FILE:glslang_batch>")

add_custom_target(piglit COMMAND ${gate} USES_TERMINAL)
add_dependencies(piglit shaderkit_cli glslang_batch)
