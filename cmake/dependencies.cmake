# shaderkit_require(NAME) provides the target NAME::NAME: the parent project's, an installed one, or a pinned download.

set(shaderkit_source_of_range-v3 https://github.com/ericniebler/range-v3.git 0.12.0 include)
set(shaderkit_source_of_xxHash https://github.com/Cyan4973/xxHash.git v0.8.1 .)
set(shaderkit_source_of_doctest https://github.com/doctest/doctest.git v2.4.9 .)
set(shaderkit_source_of_CLI11 https://github.com/CLIUtils/CLI11.git v2.1.2 include)
set(shaderkit_source_of_nlohmann_json https://github.com/nlohmann/json.git v3.11.2 single_include)

# All are used header-only. Their own CMake files are skipped, with the options, tests and policies that they bring.
function(shaderkit_fetch name repository tag headers)
    include(FetchContent)
    message(STATUS "${name} is not installed: fetching ${tag}")
    FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW TRUE GIT_SUBMODULES ""
                         SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    FetchContent_GetProperties(${name} SOURCE_DIR folder)
    add_library(${name}::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${name}::${name} INTERFACE ${folder}/${headers})
endfunction()

# xxHash is often installed without a CMake package.
function(shaderkit_find_xxhash)
    find_path(SHADERKIT_XXHASH_FOLDER xxhash.h)
    if(SHADERKIT_XXHASH_FOLDER)
        add_library(xxHash::xxHash INTERFACE IMPORTED GLOBAL)
        target_include_directories(xxHash::xxHash INTERFACE ${SHADERKIT_XXHASH_FOLDER})
    endif()
endfunction()

function(shaderkit_require name)
    if(NOT TARGET ${name}::${name} AND name STREQUAL "xxHash")
        shaderkit_find_xxhash()
    elseif(NOT TARGET ${name}::${name})
        find_package(${name} CONFIG QUIET)
    endif()
    if(NOT TARGET ${name}::${name})
        shaderkit_fetch(${name} ${shaderkit_source_of_${name}})
    endif()
endfunction()
