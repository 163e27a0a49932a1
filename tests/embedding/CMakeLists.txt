# A sanitized library needs its flags in what links it.
set(environment "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS};CMAKE=${CMAKE_COMMAND}"
                "CMAKE_GENERATOR=${CMAKE_GENERATOR};SHADERKIT_BUILD=${PROJECT_BINARY_DIR}")
set(suites vendored header_only each_header windows_h)
if(SHADERKIT_INSTALL)
    list(APPEND suites installed archive)
endif()

foreach(suite IN LISTS suites)
    add_test(NAME embedding.${suite} COMMAND Python3::Interpreter -B -m unittest test_packaging test_headers -k ${suite}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(embedding.${suite} PROPERTIES LABELS embedding ENVIRONMENT "${environment}"
                         SKIP_REGULAR_EXPRESSION "OK \\(skipped" FAIL_REGULAR_EXPRESSION "Ran 0 tests")
endforeach()
