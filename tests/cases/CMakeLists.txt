# Each shader here is one test; run_cases.py explains the format. Needs the targets of ../harness.
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_executable(run_compute run_compute.cpp)
target_link_libraries(run_compute PRIVATE harness)

file(GLOB cases CONFIGURE_DEPENDS *.comp *.frag *.vert *.spvasm)
foreach(case IN LISTS cases)
    cmake_path(GET case STEM name)
    add_test(NAME case.${name}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py ${case}
                     --cmd "'$<TARGET_FILE:shaderkit_cli>' compile {in} -o {out}"
                     --runner $<TARGET_FILE:run_compute>
                     --interpreter $<TARGET_FILE:run_interpreted>
                     --harness $<TARGET_FILE:compare_modules>)
    set_tests_properties(case.${name} PROPERTIES
        ENVIRONMENT "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../harness" SKIP_RETURN_CODE 77 LABELS cases)
endforeach()

add_test(NAME case_checks COMMAND Python3::Interpreter -B -m unittest test_checks
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(case_checks PROPERTIES LABELS cases)
set_property(TEST case_checks PROPERTY ENVIRONMENT
    PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../harness
    COMPARE_MODULES=$<TARGET_FILE:compare_modules>
    RUN_COMPUTE=$<TARGET_FILE:run_compute>)
