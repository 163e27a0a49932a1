foreach(suite IN ITEMS vendored header_only each_header)
    add_test(NAME embedding.${suite} COMMAND Python3::Interpreter -B -m unittest test_embedding -k test_${suite}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(embedding.${suite} PROPERTIES LABELS embedding ENVIRONMENT
        "CXX=${CMAKE_CXX_COMPILER};CMAKE=${CMAKE_COMMAND};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endforeach()
