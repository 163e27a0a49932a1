shaderkit_add_doctest(cook_library library_test.cpp)
target_link_libraries(test_cook_library PRIVATE shaderkit::cook)

foreach(suite IN ITEMS source cook manifest headers build_systems)
    add_test(NAME cook.${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(cook.${suite} PROPERTIES LABELS cli ENVIRONMENT
        "SHADERKIT=$<TARGET_FILE:shaderkit_cli>;CXX=${CMAKE_CXX_COMPILER};PYTHONPATH=../cli:../harness")
endforeach()
