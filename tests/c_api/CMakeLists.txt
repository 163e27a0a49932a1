set(shaders ${PROJECT_BINARY_DIR}/tests/permute)

shaderkit_add_doctest(c_api c_api_test.cpp)
shaderkit_compile_glsl(test_c_api point.vert point.geom)
target_link_libraries(test_c_api PRIVATE shaderkit::c shaderkit::permute)
target_compile_definitions(test_c_api PRIVATE BUILT_SHADERS="${shaders}")
add_dependencies(test_c_api permute_shaders)

add_test(NAME example.c_api COMMAND c_example ${shaders}/lit.vert.spv ${shaders}/lit.frag.spv)
set_tests_properties(example.c_api PROPERTIES PASS_REGULAR_EXPRESSION "#version 300 es\n4 compiled, 2 from the cache")

add_test(NAME c_api.fields COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/check_fields.py)
