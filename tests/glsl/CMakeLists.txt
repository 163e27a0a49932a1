find_program(GLSLANG glslangValidator REQUIRED)

shaderkit_add_doctest(glsl awkward_test.cpp behaviour_test.cpp glslang.cpp options_test.cpp text_test.cpp)
target_link_libraries(test_glsl PRIVATE shaderkit::shaderkit random_programs)
target_compile_definitions(test_glsl PRIVATE
    GLSLANG="${GLSLANG}" WORK_FOLDER="${CMAKE_CURRENT_BINARY_DIR}" CASES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/../cases")
