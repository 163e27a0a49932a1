find_package(PNG REQUIRED)
find_package(Vulkan REQUIRED)

add_executable(material_grid main.cpp picture.cpp renderer.cpp)
shaderkit_compile_glsl(material_grid tile.vert uber.frag)
target_compile_definitions(material_grid PRIVATE SHADER_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(material_grid PRIVATE shaderkit::permute shaderkit_warnings PNG::PNG Vulkan::Vulkan)
set_target_properties(material_grid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT MSVC)
    # Vulkan's structures are meant to be filled in part.
    set_source_files_properties(renderer.cpp PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)
endif()

add_test(NAME example.material_grid COMMAND material_grid --check)
