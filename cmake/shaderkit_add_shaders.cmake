# shaderkit_add_shaders(<name> SOURCES <file>... [LINK] [FORMAT <target>] [DEFINES <macro>...] [INCLUDE_DIRECTORIES <dir>...]
#                       [FLAGS <flag>...] [OUTPUT_DIRECTORY <dir>] [EMBED] [NAMESPACE <name>])
# shaderkit_add_shaders(<name> MANIFEST <file> [FLAGS <flag>...] [OUTPUT_DIRECTORY <dir>] [EMBED] [NAMESPACE <name>])
#
# Makes <name> an interface library: what links it is built after the shaders, and with EMBED can include their headers.
# docs/build-systems.md is the manual.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(shaderkit_find_tool result)
    if(NOT SHADERKIT_EXECUTABLE AND TARGET shaderkit::tool AND NOT CMAKE_CROSSCOMPILING)
        set(${result} $<TARGET_FILE:shaderkit::tool> PARENT_SCOPE)
        return()
    endif()
    find_program(SHADERKIT_EXECUTABLE shaderkit DOC "A shaderkit tool that runs on the build machine"
                 NO_CMAKE_FIND_ROOT_PATH)
    if(NOT SHADERKIT_EXECUTABLE)
        message(FATAL_ERROR "shaderkit_add_shaders needs the tool: turn SHADERKIT_BUILD_TOOL on before adding "
                            "shaderkit, or set SHADERKIT_EXECUTABLE to one that runs on the build machine")
    endif()
    set(${result} "${SHADERKIT_EXECUTABLE}" PARENT_SCOPE)
endfunction()

# A response file keeps commands short, and with any generator a change of it rebuilds the shaders. The lists go through
# properties so that their items may hold commas, and generator expressions that give lists or nothing.
function(shaderkit_write_response_file file target flags defines includes)
    set(lines "")
    set(kinds flags defines includes)
    set(prefixes "'" "'-D" "'-I")
    foreach(kind prefix IN ZIP_LISTS kinds prefixes)
        string(REPLACE "'" "'\"'\"'" items "${${kind}}")
        set_property(TARGET ${target} PROPERTY shaderkit_${kind} "${items}")
        set(items "$<FILTER:$<GENEX_EVAL:$<TARGET_PROPERTY:${target},shaderkit_${kind}>>,INCLUDE,.>")
        string(APPEND lines "$<$<NOT:$<STREQUAL:${items},>>:${prefix}$<JOIN:${items},'\n${prefix}>'\n>")
    endforeach()
    file(GENERATE OUTPUT "${file}" CONTENT "${lines}")
endfunction()

# The names that the tool gives to the outputs of `sources`.
function(shaderkit_output_names result sources format suffix)
    if(format STREQUAL "spirv")
        set(format spv)
    elseif(format STREQUAL "msl")
        set(format metal)
    elseif(format MATCHES "^(essl|vulkan-glsl)$")
        set(format glsl)
    endif()
    set(names "")
    foreach(source IN LISTS sources)
        cmake_path(GET source FILENAME name)
        if(NOT name MATCHES "\\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rahit|rchit|rmiss|rint|rcall)$")
            cmake_path(REMOVE_EXTENSION name LAST_ONLY)
        endif()
        if("${name}.${format}${suffix}" IN_LIST names)
            message(FATAL_ERROR "shaderkit_add_shaders: two sources would both give ${name}.${format}${suffix}")
        endif()
        list(APPEND names "${name}.${format}${suffix}")
    endforeach()
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(shaderkit_add_shaders name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED;LINK" "MANIFEST;FORMAT;NAMESPACE;OUTPUT_DIRECTORY"
                          "SOURCES;DEFINES;INCLUDE_DIRECTORIES;FLAGS")
    if(arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "shaderkit_add_shaders: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
    elseif(arg_MANIFEST AND (arg_SOURCES OR arg_LINK OR arg_FORMAT OR arg_DEFINES OR arg_INCLUDE_DIRECTORIES))
        message(FATAL_ERROR "shaderkit_add_shaders: a MANIFEST names its own sources, formats, macros and includes")
    elseif(NOT arg_MANIFEST AND NOT arg_SOURCES)
        message(FATAL_ERROR "shaderkit_add_shaders needs SOURCES or a MANIFEST")
    endif()
    shaderkit_find_tool(tool)

    set(folder "${name}")
    if(arg_OUTPUT_DIRECTORY)
        set(folder "${arg_OUTPUT_DIRECTORY}")
    endif()
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
    string(REGEX REPLACE "/$" "" folder "${folder}")
    set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.shaderkit")
    set(response_file "${work}/$<CONFIG>.rsp")
    set(flags ${arg_FLAGS})
    set(includes "")
    if(arg_EMBED)
        if(NOT arg_NAMESPACE)
            string(MAKE_C_IDENTIFIER "${name}" arg_NAMESPACE)
        endif()
        list(APPEND flags --namespace "${arg_NAMESPACE}")
    endif()

    if(arg_MANIFEST)
        cmake_path(ABSOLUTE_PATH arg_MANIFEST)
        set(outputs "${folder}/index.json")
        set(header "")
        if(arg_EMBED)
            set(header "${folder}/${name}.hpp")
            list(APPEND flags --header "${header}")
        endif()
        # A cook leaves an unchanged index alone, which Make would take for work still to do.
        add_custom_command(OUTPUT "${outputs}" BYPRODUCTS ${header}
            COMMAND "${tool}" cook "${arg_MANIFEST}" -o "${folder}/" --depfile "${work}/cook.d" --depends-on "${tool}"
                    "@${response_file}"
            COMMAND "${CMAKE_COMMAND}" -E touch "${outputs}"
            DEPENDS "${tool}" "${arg_MANIFEST}" "${response_file}" DEPFILE "${work}/cook.d"
            COMMENT "Cooking ${name}" VERBATIM)
    else()
        if(NOT arg_FORMAT)
            set(arg_FORMAT spirv)
        endif()
        list(APPEND flags -t "${arg_FORMAT}")
        set(suffix "")
        if(arg_EMBED)
            set(suffix .hpp)
            list(APPEND flags --header)
        endif()
        foreach(include IN LISTS arg_INCLUDE_DIRECTORIES)
            if(NOT include MATCHES "^\\$<")
                cmake_path(ABSOLUTE_PATH include)
            endif()
            list(APPEND includes "${include}")
        endforeach()
        set(sources "")
        foreach(source IN LISTS arg_SOURCES)
            cmake_path(ABSOLUTE_PATH source)
            list(APPEND sources "${source}")
        endforeach()
        shaderkit_output_names(names "${sources}" "${arg_FORMAT}" "${suffix}")
        list(TRANSFORM names PREPEND "${folder}/" OUTPUT_VARIABLE outputs)

        if(arg_LINK)
            add_custom_command(OUTPUT ${outputs}
                COMMAND "${tool}" link ${sources} -o "${folder}/" --depfile "${work}/link.d" "@${response_file}"
                DEPENDS "${tool}" ${sources} "${response_file}" DEPFILE "${work}/link.d"
                COMMENT "Linking shaders ${name}" VERBATIM)
        else()
            foreach(source file IN ZIP_LISTS sources names)
                add_custom_command(OUTPUT "${folder}/${file}"
                    COMMAND "${tool}" compile "${source}" -o "${folder}/" --depfile "${work}/${file}.d"
                            "@${response_file}"
                    DEPENDS "${tool}" "${source}" "${response_file}" DEPFILE "${work}/${file}.d"
                    COMMENT "Compiling shader ${file}" VERBATIM)
            endforeach()
        endif()
    endif()

    add_custom_target(${name}_files ALL DEPENDS ${outputs})
    shaderkit_write_response_file("${response_file}" ${name}_files "${flags}" "${arg_DEFINES}" "${includes}")
    add_library(${name} INTERFACE)
    add_dependencies(${name} ${name}_files)
    set_target_properties(${name} PROPERTIES SHADERKIT_OUTPUT_DIRECTORY "${folder}" SHADERKIT_OUTPUTS "${outputs}")
    if(arg_EMBED)
        target_include_directories(${name} INTERFACE "$<BUILD_INTERFACE:${folder}>")
        target_compile_features(${name} INTERFACE cxx_std_17)
    endif()
endfunction()

cmake_policy(POP)
