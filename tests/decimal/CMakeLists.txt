shaderkit_add_doctest(decimal decimal_test.cpp)
