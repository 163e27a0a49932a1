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

# One doctest executable, test_NAME, run as the test NAME.
function(shaderkit_add_doctest name)
    add_executable(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE shaderkit::headers shaderkit_test_main shaderkit_warnings)
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
endfunction()

add_executable(run_interpreted run_interpreted.cpp)
target_link_libraries(run_interpreted PRIVATE shaderkit::headers shaderkit_warnings shaderkit_test_options)

add_test(NAME generated_is_fresh COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/src/codegen/generate.py --check)

foreach(folder IN ITEMS ir eval rules read opt interpret property harness)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
if(TARGET shaderkit_cli)
    add_subdirectory(cases)
endif()
