add_executable(spirv_to_cpp main.cpp)
target_link_libraries(spirv_to_cpp PRIVATE shaderkit::headers shaderkit_warnings)
if(NOT MSVC)
    # The example takes far longer to compile than to run.
    target_compile_options(spirv_to_cpp PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
