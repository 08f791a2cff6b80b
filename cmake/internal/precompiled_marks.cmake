# GCC forgets the pragmas of recs/attributes.h in a precompiled header, so recs::recs says the same in flags.
# Only a target that has such a header gets them, because editors that are built on Clang warn of the first.
function(recs_quiet_precompiled_marks)
    set(precompiles "$<BOOL:$<TARGET_PROPERTY:PRECOMPILE_HEADERS>$<TARGET_PROPERTY:PRECOMPILE_HEADERS_REUSE_FROM>>")
    set(needed "$<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,${precompiles}>")
    set(by_namespace "$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,12>")
    set(kept "$<IN_LIST:RECS_KEEP_ATTRIBUTE_WARNINGS,$<TARGET_PROPERTY:COMPILE_DEFINITIONS>>")
    target_compile_options(recs INTERFACE "$<$<AND:${needed},${by_namespace}>:-Wno-attributes=recs::>"
                           "$<$<AND:${needed},$<NOT:$<OR:${by_namespace},${kept}>>>:-Wno-attributes>")
endfunction()

recs_quiet_precompiled_marks()
