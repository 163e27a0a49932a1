find_program(SPIRV_VAL spirv-val REQUIRED)

add_library(random_programs STATIC expressions.cpp random_program.cpp scenery.cpp)
target_link_libraries(random_programs PUBLIC shaderkit::shaderkit shaderkit_warnings shaderkit_test_options)

add_executable(property_test main.cpp)
target_link_libraries(property_test PRIVATE random_programs)

add_test(NAME property.behaviour COMMAND property_test --count 600)
add_test(NAME property.spirv_val COMMAND property_test --first 1000 --count 60
         --dump ${CMAKE_CURRENT_BINARY_DIR}/modules --spirv-val ${SPIRV_VAL})
add_test(NAME property.planted_bugs COMMAND property_test --plant-bugs)
set_tests_properties(property.behaviour property.spirv_val property.planted_bugs PROPERTIES LABELS property)
