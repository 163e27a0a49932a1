shaderkit_add_doctest(opt control_flow_test.cpp facts_test.cpp memory_test.cpp scaling_test.cpp values_test.cpp variables_test.cpp vectors_test.cpp)
target_link_libraries(test_opt PRIVATE shaderkit::shaderkit)

shaderkit_add_doctest(pipeline pipeline_test.cpp)
