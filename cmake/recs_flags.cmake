# Writes what a target is compiled with as a file for `recs-gen --arguments`, one argument to a line.
#
# It is a file and not a command line because only file(GENERATE) can evaluate $<COMPILE_LANGUAGE:CXX>,
# and because it is rewritten only when it changes, which makes it a dependency like any other.

function(_recs_write_flags target file options)
    get_target_property(type ${target} TYPE)
    set(side "")
    if(type STREQUAL "INTERFACE_LIBRARY")
        set(side INTERFACE_)
    endif()
    # CMake compiles with the values that these have at the end of the target's directory.
    get_target_property(directory ${target} SOURCE_DIR)
    foreach(name IN ITEMS BUILD_TYPE INCLUDE_CURRENT_DIR SYSROOT SYSROOT_COMPILE OSX_SYSROOT OSX_DEPLOYMENT_TARGET
                          MSVC_RUNTIME_LIBRARY_DEFAULT CXX_COMPILER CXX_COMPILER_ARG1 CXX_COMPILER_ID
                          CXX_COMPILER_VERSION CXX_COMPILER_TARGET CXX_COMPILER_EXTERNAL_TOOLCHAIN
                          CXX_COMPILER_FRONTEND_VARIANT CXX_STANDARD_DEFAULT CXX_STANDARD_INCLUDE_DIRECTORIES
                          CXX_IMPLICIT_INCLUDE_DIRECTORIES)
        get_directory_property(CMAKE_${name} DIRECTORY "${directory}" DEFINITION CMAKE_${name})
    endforeach()
    set(takes_cl_flags OFF)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC" OR CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
        set(takes_cl_flags ON)
    endif()

    _recs_compiler_option(compiler)
    _recs_toolchain_flags(toolchain ${target})
    _recs_include_flags(includes ${target} "${side}")
    _recs_lines(definitions -D "$<TARGET_PROPERTY:${target},${side}COMPILE_DEFINITIONS>")
    _recs_directory_flags(directory_flags "${directory}")
    _recs_standard_flags(default_standard standard ${target} "${side}")
    _recs_target_flags(target_flags ${target} "${side}")
    _recs_lines(compile_options "" "$<TARGET_PROPERTY:${target},${side}COMPILE_OPTIONS>")
    # The generator's own options go before `--`. After it they would be dropped as unknown compiler flags.
    set(own "--explain|--werror")
    _recs_lines(own_options "" "$<FILTER:${options},INCLUDE,^(${own})$>")
    _recs_lines(extra_flags "" "$<FILTER:${options},EXCLUDE,^(${own}|--)$>")

    # In the order of CMake's own command lines, as a later flag overrides an earlier one.
    string(CONCAT content "${compiler}${own_options}--\n" "${toolchain}" "${includes}" "${definitions}"
           "${default_standard}" "${directory_flags}" "${standard}" "${target_flags}" "${compile_options}"
           "${extra_flags}")
    file(GENERATE OUTPUT "${file}" CONTENT "${content}" CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${target})
endfunction()

# One line for each element that is not empty once generator expressions are evaluated.
function(_recs_lines result prefix list)
    set(${result} "$<$<NOT:$<STREQUAL:$<JOIN:${list},>,>>:${prefix}$<JOIN:${list},\n${prefix}>\n>" PARENT_SCOPE)
endfunction()

function(_recs_shell_line result flags)
    string(REPLACE ">" "$<ANGLE-R>" flags "${flags}")
    set(${result} "SHELL:${flags}\n" PARENT_SCOPE)
endfunction()

function(_recs_include_flags result target side)
    set(includes "$<TARGET_PROPERTY:${target},${side}INCLUDE_DIRECTORIES>")
    if(CMAKE_INCLUDE_CURRENT_DIR)
        set(includes "$<TARGET_PROPERTY:${target},BINARY_DIR>;$<TARGET_PROPERTY:${target},SOURCE_DIR>;${includes}")
    endif()
    foreach(implicit IN LISTS CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
        # Naming one of these would move it ahead of the C++ library, which breaks #include_next.
        string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" pattern "${implicit}")
        set(includes "$<FILTER:${includes},EXCLUDE,^${pattern}/?$>")
    endforeach()
    _recs_lines(includes -I "${includes}")
    # Unlike -isystem, this keeps the fingerprint from reading a whole standard library.
    _recs_lines(standard "-cxx-isystem\n" "${CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES}")
    set(${result} "${includes}${standard}" PARENT_SCOPE)
endfunction()

function(_recs_directory_flags result directory)
    get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
    _recs_shell_line(lines "${flags}")
    set(configs ${CMAKE_CONFIGURATION_TYPES} ${CMAKE_BUILD_TYPE})
    list(REMOVE_DUPLICATES configs)
    foreach(config IN LISTS configs)
        string(TOUPPER "${config}" upper)
        get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS_${upper})
        _recs_shell_line(line "${flags}")
        string(APPEND lines "$<$<CONFIG:${config}>:${line}>")
    endforeach()
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# CMake follows CMAKE_CXX_FLAGS with a -std= of its own only for a target that sets CXX_STANDARD, or needs
# more than the compiler gives with those flags. Otherwise theirs stands.
function(_recs_standard_flags default_result own_result target side)
    get_property(extensions TARGET ${target} PROPERTY CXX_EXTENSIONS)
    set(dialect c++)
    if(NOT takes_cl_flags AND (extensions OR "${extensions}" STREQUAL ""))
        set(dialect gnu++)
    endif()

    set(needed 20)
    foreach(newer IN ITEMS 23 26)
        set(by_feature "$<IN_LIST:cxx_std_${newer},$<TARGET_PROPERTY:${target},${side}COMPILE_FEATURES>>")
        set(by_property "$<STREQUAL:$<TARGET_PROPERTY:${target},CXX_STANDARD>,${newer}>")
        set(needed "$<IF:$<OR:${by_feature},${by_property}>,${newer},${needed}>")
    endforeach()

    set(default "")
    set(is_added 1)
    if(CMAKE_CXX_STANDARD_DEFAULT MATCHES "^2[0-9]$")
        set(default "-std=${dialect}${CMAKE_CXX_STANDARD_DEFAULT}\n")
        set(is_set "$<BOOL:$<TARGET_PROPERTY:${target},CXX_STANDARD>>")
        set(is_added "$<OR:${is_set},$<VERSION_GREATER:${needed},${CMAKE_CXX_STANDARD_DEFAULT}>>")
    endif()
    set(${default_result} "${default}" PARENT_SCOPE)
    set(${own_result} "$<${is_added}:-std=${dialect}${needed}\n>" PARENT_SCOPE)
endfunction()

# What CMake adds by itself: COMPILE_FLAGS, a shared library's export symbol, and the precompiled
# headers, which a header may rely on without including them.
function(_recs_target_flags result target side)
    set(lines "SHELL:$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},COMPILE_FLAGS>>\n")

    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
        get_target_property(symbol ${target} DEFINE_SYMBOL)
        if(symbol MATCHES "-NOTFOUND$")
            string(MAKE_C_IDENTIFIER "${target}_EXPORTS" symbol)
        endif()
        _recs_lines(symbol -D "${symbol}")
        string(APPEND lines "${symbol}")
    endif()

    get_target_property(owner ${target} PRECOMPILE_HEADERS_REUSE_FROM)
    if(NOT owner)
        set(owner ${target})
    endif()
    _recs_lines(precompiled --precompiled= "$<TARGET_PROPERTY:${owner},${side}PRECOMPILE_HEADERS>")
    set(${result} "${lines}${precompiled}" PARENT_SCOPE)
endfunction()

# recs-gen asks the compiler for its target, its macros and its system headers.
function(_recs_compiler_option result)
    set(command "\"${CMAKE_CXX_COMPILER}\" ${CMAKE_CXX_COMPILER_ARG1}")
    if(takes_cl_flags)
        string(APPEND command " --driver-mode=cl")
    endif()
    set(${result} "--compiler=${command}\n" PARENT_SCOPE)
endfunction()

# What CMake adds for the platform.
function(_recs_toolchain_flags result target)
    set(flags "")
    if(CMAKE_SYSROOT_COMPILE)
        list(APPEND flags "--sysroot=${CMAKE_SYSROOT_COMPILE}")
    elseif(CMAKE_SYSROOT)
        list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
    endif()
    if(CMAKE_CXX_COMPILER_TARGET AND NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        list(APPEND flags "--target=${CMAKE_CXX_COMPILER_TARGET}")
    endif()
    if(CMAKE_CXX_COMPILER_EXTERNAL_TOOLCHAIN AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        list(APPEND flags "--gcc-toolchain=${CMAKE_CXX_COMPILER_EXTERNAL_TOOLCHAIN}")
    endif()

    if(APPLE)
        # From CMake 4 on the variable may be an SDK's name, or empty, and the compiler then picks the SDK.
        foreach(sdk IN ITEMS "${CMAKE_OSX_SYSROOT}" "${_CMAKE_OSX_SYSROOT_PATH}")
            if(IS_DIRECTORY "${sdk}")
                list(APPEND flags -isysroot "${sdk}")
                break()
            endif()
        endforeach()
        get_property(architectures TARGET ${target} PROPERTY OSX_ARCHITECTURES)
        list(FILTER architectures EXCLUDE REGEX "^\\$")  # Such as Xcode's $(ARCHS_STANDARD).
        foreach(architecture IN LISTS architectures)
            list(APPEND flags -arch ${architecture})
        endforeach()
        if(CMAKE_OSX_DEPLOYMENT_TARGET AND CMAKE_CXX_OSX_DEPLOYMENT_TARGET_FLAG)
            list(APPEND flags "${CMAKE_CXX_OSX_DEPLOYMENT_TARGET_FLAG}${CMAKE_OSX_DEPLOYMENT_TARGET}")
        endif()
    endif()

    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
        list(APPEND flags "-fms-compatibility-version=${CMAKE_CXX_COMPILER_VERSION}")
    endif()
    if(CMAKE_MSVC_RUNTIME_LIBRARY_DEFAULT)
        get_property(runtime TARGET ${target} PROPERTY MSVC_RUNTIME_LIBRARY)
        if(NOT DEFINED runtime)
            set(runtime "${CMAKE_MSVC_RUNTIME_LIBRARY_DEFAULT}")
        endif()
        list(APPEND flags "$<$<IN_LIST:${runtime},MultiThreadedDLL$<SEMICOLON>MultiThreadedDebugDLL>:-D_DLL>"
             "$<$<IN_LIST:${runtime},MultiThreadedDebug$<SEMICOLON>MultiThreadedDebugDLL>:-D_DEBUG>")
    endif()
    _recs_lines(lines "" "${flags}")
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()
