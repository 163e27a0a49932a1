# See docs/msl.md.
add_executable(run_metal run_metal.cpp)
target_link_libraries(run_metal PRIVATE harness ${CMAKE_DL_LIBS} shaderkit_test_options)
target_compile_options(run_metal PRIVATE -fno-omit-frame-pointer)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(check Python3::Interpreter -B ${here}/check_msl.py --shaderkit $<TARGET_FILE:shaderkit_cli>)
set(stand_in --runner $<TARGET_FILE:run_metal> --cache ${CMAKE_CURRENT_BINARY_DIR}/cache)
set(shaders ${PROJECT_SOURCE_DIR}/examples/shaders ${PROJECT_SOURCE_DIR}/tests/cases ${here}/shaders)

add_test(NAME msl.cases COMMAND ${check} ${stand_in} cases ${PROJECT_SOURCE_DIR}/tests/cases)
add_test(NAME msl.apple COMMAND ${check} --apple corpus ${shaders})
