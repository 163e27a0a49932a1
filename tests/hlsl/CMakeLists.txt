# See docs/hlsl.md. The scripts build compiler_batch/ themselves, with MinGW.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(tools --shaderkit $<TARGET_FILE:shaderkit_cli> --glslang $<TARGET_FILE:glslang_batch>
          --harness $<TARGET_FILE:compare_modules> --seeds 3)
set(case_tools ${tools} --runner $<TARGET_FILE:run_compute> --interpreter $<TARGET_FILE:run_interpreted>)

function(add_hlsl_test name script)
    add_test(NAME hlsl.${name} COMMAND Python3::Interpreter -B ${here}/${script} ${ARGN})
    set_tests_properties(hlsl.${name} PROPERTIES LABELS hlsl SKIP_RETURN_CODE 77 RESOURCE_LOCK hlsl_wine
                         ENVIRONMENT SHADERKIT=$<TARGET_FILE:shaderkit_cli>)
endfunction()

add_hlsl_test(options test_hlsl.py)
add_hlsl_test(cases check_hlsl.py cases ${PROJECT_SOURCE_DIR}/tests/cases ${here}/cases ${case_tools})
add_hlsl_test(cases_fxc check_hlsl.py cases ${PROJECT_SOURCE_DIR}/tests/cases ${here}/cases ${case_tools}
              --options=--shader-model=5.0)
add_hlsl_test(examples check_hlsl.py corpus ${PROJECT_SOURCE_DIR}/examples/shaders ${tools})
add_hlsl_test(stages check_stages.py ${here}/pipelines --all-equal ${tools})
add_hlsl_test(stages_fxc check_stages.py ${here}/pipelines --options=--shader-model=5.0
              --shaderkit $<TARGET_FILE:shaderkit_cli>)
