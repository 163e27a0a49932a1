# See docs/glsl-testing.md.
set(examples ${PROJECT_SOURCE_DIR}/examples/shaders)
set(here ${CMAKE_CURRENT_SOURCE_DIR})

foreach(level IN ITEMS O0 O)
    add_test(NAME glsl_roundtrip.${level}
             COMMAND Python3::Interpreter -B ${here}/roundtrip.py ${examples} ${PROJECT_SOURCE_DIR}/tests/cases
                     --options=-${level} --seeds 3 --cache ${CMAKE_CURRENT_BINARY_DIR}/cache
                     --shaderkit $<TARGET_FILE:shaderkit_cli> --glslang $<TARGET_FILE:glslang_batch>
                     --harness $<TARGET_FILE:compare_modules>)
    add_test(NAME webgl.${level}
             COMMAND Python3::Interpreter -B ${here}/webgl.py ${here}/webgl --options=-${level}
                     --pair ${here}/webgl/surface.vert ${examples}/lit.frag --shaderkit $<TARGET_FILE:shaderkit_cli>)
    set_tests_properties(glsl_roundtrip.${level} webgl.${level} PROPERTIES LABELS glsl SKIP_RETURN_CODE 77)
endforeach()
