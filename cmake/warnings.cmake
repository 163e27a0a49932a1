# For shaderkit's own targets, which link it privately. Inside another project a newer compiler's warnings must not
# stop the build nor add to its log, so there they are off.
add_library(shaderkit_warnings INTERFACE)
if(NOT PROJECT_IS_TOP_LEVEL)
    target_compile_options(shaderkit_warnings INTERFACE -w)
elseif(NOT MSVC)
    target_compile_options(shaderkit_warnings INTERFACE -Wall -Wextra -Wconversion -Wshadow -Werror)
    # GCC 12 sees an overlap in `"text" + std::string` at -O3: its bug 105329.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(shaderkit_warnings INTERFACE -Wno-restrict)
    endif()
endif()
