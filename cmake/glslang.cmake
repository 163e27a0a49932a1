# For the examples and tests: compiles each GLSL file after `target` to NAME.spv in the current build folder.
function(shaderkit_compile_glsl target)
    find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)
    foreach(shader IN LISTS ARGN)
        add_custom_command(OUTPUT ${shader}.spv DEPENDS ${shader} VERBATIM
                           COMMAND ${GLSLANG_VALIDATOR} --quiet -V ${CMAKE_CURRENT_SOURCE_DIR}/${shader} -o ${shader}.spv)
        target_sources(${target} PRIVATE ${shader}.spv)
    endforeach()
endfunction()
