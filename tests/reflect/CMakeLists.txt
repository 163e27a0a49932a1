add_test(NAME reflect COMMAND Python3::Interpreter -B -m unittest test_reflect
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(reflect PROPERTIES LABELS cli
    ENVIRONMENT "SHADERKIT=$<TARGET_FILE:shaderkit_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/harness")
