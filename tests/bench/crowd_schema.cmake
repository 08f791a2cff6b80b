# The crowd: 60 systems over 21 components, and 30 kinds of entity. Sets crowd_header.

# Three systems write each component but C0, and read earlier ones. They are chained, so every valid
# schedule computes what running them in this order does. Each value tends to a small positive number.
function(crowd_systems text_variable names_variable)
    foreach(written RANGE 1 20)
        math(EXPR half "${written} / 2")
        math(EXPR previous "${written} - 1")
        set(after "")
        foreach(read 0 ${half} ${previous})
            list(LENGTH names number)
            string(APPEND text
                   "[[recs::system${after}]] inline void s${number}(C${written}& out, const C${read}& in) {\n"
                   "    out.x = out.x * 0.75F + in.x * 0.25F + ${number};\n"
                   "    out.y = out.y * 0.75F + in.y * 0.25F + 1;\n}\n")
            set(after ", recs::after(s${number})")
            list(APPEND names s${number})
        endforeach()
    endforeach()
    list(JOIN names ", " names)
    set(${text_variable} "${text}" PARENT_SCOPE)
    set(${names_variable} "${names}" PARENT_SCOPE)
endfunction()

# Each kind has C0 and a random third of the others.
function(crowd_kinds kinds_variable)
    set(random 1)
    foreach(kind RANGE 1 30)
        set(held C0)
        foreach(component RANGE 1 20)
            math(EXPR random "${random} * 48271 % 2147483647")
            math(EXPR draw "${random} % 3")
            if(draw EQUAL 0)
                string(APPEND held ", C${component}")
            endif()
        endforeach()
        list(APPEND kinds "\n    std::tuple<${held}>")
    endforeach()
    list(JOIN kinds "," kinds)
    set(${kinds_variable} "${kinds}" PARENT_SCOPE)
endfunction()

function(write_crowd header)
    foreach(i RANGE 20)
        string(APPEND structs "struct [[recs::component]] C${i} { float x = 1, y = 2; };\n")
        list(APPEND components C${i})
    endforeach()
    list(JOIN components ", " components)
    crowd_systems(functions systems)
    crowd_kinds(kinds)
    file(GENERATE OUTPUT "${header}" CONTENT "#pragma once
#include <tuple>
#include \"twin.h\"

namespace BENCH_TWIN crowd {
${structs}
${functions}
template <template <class...> class List> using with_components = List<${components}>;
template <template <auto...> class List> using with_systems = List<${systems}>;
using kinds = std::tuple<${kinds}>;
struct [[BENCH_SCHEMA(entity_capacity = 1 << 20, pure)]] Schema {};
}
")
endfunction()

set(crowd_header "${CMAKE_CURRENT_BINARY_DIR}/crowd.h")
write_crowd("${crowd_header}")
