find_package(Vulkan REQUIRED)
find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)

# A sample of custom-backend.md includes what that back end prints.
add_custom_command(OUTPUT shader.inc DEPENDS sample.comp spirv_to_cpp VERBATIM
                   COMMAND ${GLSLANG_VALIDATOR} --quiet -V ${CMAKE_CURRENT_SOURCE_DIR}/sample.comp -o sample.spv
                   COMMAND spirv_to_cpp sample.spv > shader.inc)
add_custom_target(docs_shader ALL DEPENDS shader.inc)

add_test(NAME docs.samples
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/compile_samples.py --cc ${CMAKE_C_COMPILER}
                 --cxx ${CMAKE_CXX_COMPILER} -I ${CMAKE_CURRENT_BINARY_DIR} -I ${Vulkan_INCLUDE_DIR})
