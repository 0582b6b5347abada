# Included in llama.cpp's own build, to make it short. The file names are those of the pinned release.

# Compiles as one unit the sources of a target whose paths match. A later call takes a source from an earlier one.
function(compile_together target unit pattern)
    get_target_property(sources ${target} SOURCES)
    get_target_property(folder ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "[.]cpp$")
    list(FILTER sources INCLUDE REGEX "${pattern}")
    list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set_source_files_properties(
        ${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit} SKIP_UNITY_BUILD_INCLUSION OFF
    )
endfunction()

function(shorten_build)
    # Only the arithmetic, the tokeniser and the sampler need optimising.
    target_compile_options(ggml-cpu PRIVATE -O3)
    target_compile_options(ggml-base PRIVATE -O2)
    target_compile_options(llama PRIVATE -O1)

    # Most of the time for a file goes on the headers and templates that its neighbours use too. Files that give one
    # name to two things are in different units.
    compile_together(llama core "^(llama|unicode)")
    compile_together(llama memory "^llama-(kv-cache|memory|moe-cache|batch|context|adapter|sampler)")
    compile_together(llama models "/models/[^/]+$")
    compile_together(llama more-models "/models/[g-l][^/]+$")
    compile_together(llama-common common ".")
    compile_together(llama-common chat "^chat|^peg-parser|parsers/[^/]+$")
    compile_together(llama-common jinja "^jinja/")
    compile_together(llama-common speech "^chat-tts")
    compile_together(llama-common json "^json[.]cpp")
    compile_together(mtmd core ".")
    compile_together(mtmd helper "^mtmd-helper")
    compile_together(server-context server ".")
    compile_together(llama-server-impl server ".")
endfunction()

cmake_language(DEFER CALL shorten_build)
