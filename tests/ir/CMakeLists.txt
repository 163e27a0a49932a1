shaderkit_add_doctest(ir text_form_test.cpp validate_test.cpp views_test.cpp)
target_link_libraries(test_ir PRIVATE shaderkit::views)
