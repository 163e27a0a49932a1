shaderkit_add_doctest(link modules_test.cpp)

if(TARGET shaderkit_cli AND TARGET compare_modules)
    set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/harness SHADERKIT=$<TARGET_FILE:shaderkit_cli>
                    COMPARE_MODULES=$<TARGET_FILE:compare_modules>)
    foreach(suite IN ITEMS optimising stages rules random scripts)
        add_test(NAME link.${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite}
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(link.${suite} PROPERTIES ENVIRONMENT "${environment}" LABELS link)
    endforeach()
endif()
