#!/usr/bin/env bash
# Input that nests very deeply is accepted or refused by name, and never crashes recs-gen.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# repeat COUNT TEXT: in the text, @ is the number from 1 and ^ the one before it.
repeat() {
    local i text
    for ((i = 1; i <= $1; ++i)); do
        text=${2//@/$i}
        printf '%s\n' "${text//^/$((i - 1))}"
    done
}

# write_chain COUNT DECLARATION: a resource holds the last of the types T0, T1...
write_chain() {
    write_game game.h '#include <vector>' 'struct T0 { int value = 0; };' \
        'template <class T> struct Box { T inner; };' 'template <class> struct Tag {};' \
        "$(repeat "$1" "$2")" "namespace game { struct [[recs::resource]] Deep { T$1 top; }; }"
}

is_refused() {
    generates 1 game.h
    said "$1 [nesting-too-deep]"
}

test_deep_types_are_refused() {
    local step
    for step in 'struct T@ { T^ inner; };' 'struct T@ : T^ {};' 'using T@ = T^[1];' 'using T@ = T^*;' \
        'using T@ = Box<T^>;' 'using T@ = Tag<T^>;'; do
        write_chain 1000 "$step"
        is_refused "'game::Deep' nests types more than 200 deep in its member 'top'"
    done
    write_chain 101 'struct T@ { std::vector<T^> inner; };'
    is_refused "in its member 'top'"
}

test_deep_parameters_are_refused() {
    local parameter
    for parameter in 'recs::target<Parent, T250>' 'recs::linked<Parent, T250>' 'recs::inbox<T250>' \
        'recs::view<T250>' 'std::unique_ptr<T250>'; do
        write_game game.h '#include <memory>' '#include "recs/scene.h"' 'struct T0 {};' \
            'template <class> struct Tag {};' "$(repeat 250 'using T@ = Tag<T^>;')"
        printf '%s\n' 'namespace game {' 'struct [[recs::component, recs::link]] Parent { recs::entity of; };' \
            "[[recs::system]] void f(Health&, $parameter);" '}' >>game.h
        generates 1 game.h
        said "'game::f' cannot take a parameter of type '${parameter%<*}' [invalid-parameter]"
        [[ $parameter == std::* ]] || said 'it nests types more than 200 deep'
    done
}

test_deep_scopes_are_refused() {
    write_game game.h "namespace game$(repeat 200 '::n@') { struct [[recs::component]] Tag {}; }"
    is_refused 'this is inside more than 200 namespaces and classes'
    write_game game.h "namespace game { struct [[recs::component]] C { $(repeat 250 'union {') int i; $(repeat 250 '};') }; }"
    is_refused "'game::C' nests types more than 200 deep"
}

test_types_at_the_limit_give_a_small_header_that_compiles() {
    write_chain 198 'struct T@ { T^ inner; };'
    generates 0 game.h -o game.recs.h
    check [ "$(wc -c <game.recs.h)" -lt 200000 ]
    succeeds "$CXX" -std=c++20 -fsyntax-only -I "$RECS_SOURCE_DIR/include" -include game.recs.h -x c++ /dev/null
}

test_what_a_pointer_leads_to_is_not_limited() {
    write_chain 1000 'struct T@ { T^* next; };'
    generates 0 game.h
}

test_deep_expressions() {
    write_game game.h "inline int sum(int i) { return i $(repeat 20000 '+ i'); }" \
        "inline bool flip(bool b) { return $(repeat 3000 '!') b; }"
    generates 0 game.h
    write_game game.h "inline bool flip(bool b) { return $(head -c 1000000 /dev/zero | tr '\0' '!') b; }"
    mkdir temporary
    TMPDIR=$PWD/temporary is_refused "the headers nest too deeply for Clang's stack"
}

run_test "$@"
