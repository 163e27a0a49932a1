foreach(suite IN ITEMS options files specialize stats)
    add_test(NAME cli.${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(cli.${suite} PROPERTIES LABELS cli
        ENVIRONMENT "SHADERKIT=$<TARGET_FILE:shaderkit_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/harness")
endforeach()
add_dependencies(sanitized_tests shaderkit_cli)
