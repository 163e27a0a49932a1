# The programs whose sizes measure.py reports, linked as a shipped game would be.
add_custom_target(footprint_programs)

function(shaderkit_add_footprint name source library)
    add_executable(footprint_${name} ${source})
    target_link_libraries(footprint_${name} PRIVATE shaderkit::${library} shaderkit_warnings)
    target_link_options(footprint_${name} PRIVATE LINKER:--gc-sections -s)
    add_dependencies(footprint_programs footprint_${name})
endfunction()

shaderkit_add_footprint(optimise optimise.cpp shaderkit)
shaderkit_add_footprint(specialise specialise.cpp permute)
shaderkit_add_footprint(load specialise.cpp permute)
target_compile_definitions(footprint_load PRIVATE LOAD_WITH_PASSES=nullptr)
shaderkit_add_footprint(named_passes specialise.cpp permute)
target_compile_definitions(footprint_named_passes PRIVATE LOAD_WITH_PASSES=shaderkit::run_builtin_passes)
shaderkit_add_footprint(all_targets all_targets.cpp permute)
shaderkit_add_footprint(custom_pipeline custom_pipeline.cpp shaderkit)
shaderkit_add_footprint(speed "speed.cpp;../module_set.cpp" shaderkit)
target_include_directories(footprint_speed PRIVATE ..)

enable_language(C)
shaderkit_add_footprint(c ${PROJECT_SOURCE_DIR}/examples/c_api/main.c c)
