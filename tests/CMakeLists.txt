find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
shaderkit_require(doctest)

add_library(shaderkit_test_options INTERFACE)
if(NOT MSVC)
    # These tests take far longer to compile than to run.
    target_compile_options(shaderkit_test_options INTERFACE $<$<CONFIG:Release>:-O1>)
endif()

add_library(shaderkit_test_main STATIC main.cpp)
target_link_libraries(shaderkit_test_main PUBLIC doctest::doctest shaderkit_test_options)
target_compile_definitions(shaderkit_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_include_directories(shaderkit_test_main PUBLIC .)

# What the tests labelled unit, robustness and cli need: the part that is worth running under a sanitizer.
add_custom_target(sanitized_tests)

# One doctest executable, test_NAME, run as the test NAME.
function(shaderkit_add_doctest name)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE shaderkit::shaderkit shaderkit_test_main shaderkit_warnings)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
    add_dependencies(sanitized_tests test_${name})
endfunction()

add_executable(run_interpreted run_interpreted.cpp)
target_link_libraries(run_interpreted PRIVATE shaderkit::shaderkit shaderkit_warnings shaderkit_test_options)

add_test(NAME generated_is_fresh COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/src/codegen/generate.py --check)

# Other folders use its targets.
add_subdirectory(harness)
shaderkit_add_folders(${CMAKE_CURRENT_SOURCE_DIR} harness)
