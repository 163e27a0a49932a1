add_library(lowering_subject STATIC subject.cpp)
target_link_libraries(lowering_subject PUBLIC shaderkit::shaderkit shaderkit_warnings shaderkit_test_options)

shaderkit_add_doctest(lower analyses_test.cpp arithmetic_test.cpp passes_test.cpp)
target_link_libraries(test_lower PRIVATE lowering_subject)
target_compile_definitions(test_lower PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(test_lower PROPERTIES UNITY_BUILD ${SHADERKIT_UNITY})

add_executable(check_lowering check_lowering.cpp)
target_link_libraries(check_lowering PRIVATE lowering_subject random_programs)

add_test(NAME lower.random COMMAND check_lowering random 100 100)
add_test(NAME lower.targets COMMAND check_lowering targets ${CMAKE_CURRENT_SOURCE_DIR}/every_option.ir)
add_test(NAME lower.bundled COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check_bundled.py
         $<TARGET_FILE:check_lowering> $<TARGET_FILE:compare_modules>)
set_tests_properties(lower.random lower.targets lower.bundled PROPERTIES LABELS property)
