# See docs/msl.md. All but msl.apple need clang++-19.
add_executable(run_metal run_metal.cpp)
target_link_libraries(run_metal PRIVATE harness ${CMAKE_DL_LIBS} shaderkit_test_options)
target_compile_options(run_metal PRIVATE -fno-omit-frame-pointer)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR}/shaders)
set(cache ${CMAKE_CURRENT_BINARY_DIR}/cache)
set(check Python3::Interpreter -B ${here}/check_msl.py --shaderkit $<TARGET_FILE:shaderkit_cli> --cache ${cache})
set(runner --runner $<TARGET_FILE:run_metal>)

add_test(NAME msl.build_shaders COMMAND Python3::Interpreter -B ${here}/build_shaders.py ${built})
set_tests_properties(msl.build_shaders PROPERTIES FIXTURES_SETUP msl_shaders LABELS msl)

add_test(NAME msl.cases COMMAND ${check} ${runner} cases)
add_test(NAME msl.shaders.O0 COMMAND ${check} ${runner} corpus ${built}/msl --options=-O0)
add_test(NAME msl.shaders.O COMMAND ${check} ${runner} corpus ${built}/msl ${built}/examples)
add_test(NAME msl.signatures COMMAND ${check} --signatures corpus ${built}/tests ${built}/examples --options=-O0)
add_test(NAME msl.apple.macos COMMAND ${check} --apple corpus ${built})
add_test(NAME msl.apple.ios COMMAND ${check} --apple corpus ${built} --options=--ios)
add_test(NAME msl.options COMMAND Python3::Interpreter -B -m unittest test_options WORKING_DIRECTORY ${here})
set_property(TEST msl.options PROPERTY ENVIRONMENT
    SHADERKIT=$<TARGET_FILE:shaderkit_cli> RUN_METAL=$<TARGET_FILE:run_metal> BUILT_SHADERS=${built} METAL_CACHE=${cache})

set_tests_properties(msl.options PROPERTIES SKIP_REGULAR_EXPRESSION "MissingTool: .* is not installed")

# They share the stand-in's precompiled header.
set_tests_properties(msl.cases msl.shaders.O0 msl.shaders.O msl.signatures msl.apple.macos msl.apple.ios msl.options
    PROPERTIES FIXTURES_REQUIRED msl_shaders RESOURCE_LOCK metal_stand_in SKIP_RETURN_CODE 77 LABELS msl)
