shaderkit_add_doctest(eval floats_test.cpp opcodes_test.cpp)
