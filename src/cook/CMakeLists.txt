# A manifest takes the command line's flags, so their declarations are part of this library.
file(GLOB flag_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/*_arguments.cpp)
set(cli11_sources ${PROJECT_SOURCE_DIR}/src/cli/flag_group.cpp ${PROJECT_SOURCE_DIR}/src/cli/shader_arguments.cpp)
list(REMOVE_ITEM flag_sources ${cli11_sources})
set(json_sources cook_json.cpp reflection_json.cpp)
set(cook_sources cook.cpp cpp_header.cpp kitchen.cpp output_folder.cpp plan.cpp)

shaderkit_add_library(shaderkit_cook cook ${cook_sources} ${json_sources} ${cli11_sources} ${flag_sources})
target_link_libraries(shaderkit_cook PUBLIC shaderkit::source shaderkit::permute
                      PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set_target_properties(shaderkit_cook PROPERTIES UNITY_BUILD ${SHADERKIT_UNITY} UNITY_BUILD_MODE GROUP)
foreach(group IN ITEMS cook json cli11)
    set_source_files_properties(${${group}_sources} PROPERTIES UNITY_GROUP ${group})
endforeach()
if(NOT MSVC)
    # CLI11 and nlohmann/json take far longer to optimise than to run.
    target_compile_options(shaderkit_cook PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
