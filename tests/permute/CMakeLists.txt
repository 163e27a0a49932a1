find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)
set(shaders)
foreach(source IN ITEMS ${CMAKE_CURRENT_SOURCE_DIR}/uber.comp ${PROJECT_SOURCE_DIR}/examples/shaders/lit.vert
                        ${PROJECT_SOURCE_DIR}/examples/shaders/lit.frag)
    cmake_path(GET source FILENAME name)
    add_custom_command(OUTPUT ${name}.spv DEPENDS ${source} VERBATIM
                       COMMAND ${GLSLANG_VALIDATOR} --quiet --target-env vulkan1.1 ${source} -o ${name}.spv)
    list(APPEND shaders ${name}.spv)
endforeach()
add_custom_target(permute_shaders DEPENDS ${shaders})

shaderkit_add_doctest(specialize specialize_test.cpp)
shaderkit_add_doctest(cache cache_test.cpp)
foreach(name IN ITEMS specialize cache)
    target_link_libraries(test_${name} PRIVATE shaderkit::permute)
    target_compile_definitions(test_${name} PRIVATE
        BUILT_SHADERS="${CMAKE_CURRENT_BINARY_DIR}" SOURCE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
    add_dependencies(test_${name} permute_shaders)
endforeach()

add_dependencies(permutations permute_shaders)
add_test(NAME example.permutations COMMAND permutations lit.vert.spv lit.frag.spv)
set_tests_properties(example.permutations PROPERTIES PASS_REGULAR_EXPRESSION "4 compiled, 1 from the cache")
