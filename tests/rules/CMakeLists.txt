shaderkit_add_doctest(rules rules_test.cpp)
