shaderkit_add_doctest(lower_io lower_io_test.cpp)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(environment "PYTHONPATH=${here}/../harness:${here}/../cases")

if(NOT MSVC)
    add_test(NAME custom_backend
             COMMAND Python3::Interpreter -B ${here}/run_custom_backend.py ${here}/../cases ${here}/cases
                     --backend $<TARGET_FILE:spirv_to_cpp> --runtime ${PROJECT_SOURCE_DIR}/examples/custom_backend
                     --compiler ${CMAKE_CXX_COMPILER})
    set_tests_properties(custom_backend PROPERTIES ENVIRONMENT ${environment} LABELS cases)
endif()

if(TARGET shaderkit_cli)
    add_test(NAME lowered_cases
             COMMAND Python3::Interpreter -B ${here}/run_lowered_cases.py ${here}/cases
                     --tool $<TARGET_FILE:shaderkit_cli> --runner $<TARGET_FILE:run_compute>)
    set_tests_properties(lowered_cases PROPERTIES ENVIRONMENT ${environment} LABELS cases)
endif()
