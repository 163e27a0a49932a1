# With BUILD_SHARED_LIBS this is one shared library that holds the others, for languages that load it.
add_library(shaderkit_c compile.cpp reflect.cpp)
shaderkit_publish(shaderkit_c c)
target_include_directories(shaderkit_c ${shaderkit_as_system} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(shaderkit_c PRIVATE shaderkit::permute $<BUILD_INTERFACE:shaderkit_warnings>)
set_target_properties(shaderkit_c PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
shaderkit_make_embeddable(shaderkit_c)
