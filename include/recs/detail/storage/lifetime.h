// Components that are not flat data. Such a *managed* component has an object in a slot exactly while it is
// present there: whoever adds it constructs the value first, and lost() destroys it.
#pragma once

#include <new>
#include <type_traits>
#include <utility>

#include "recs/detail/base/config.h"
#include "recs/detail/base/linkage.h"

namespace recs::detail {

template <class C>
concept managed = (std::is_class_v<C> || std::is_union_v<C>) &&
                  !(std::is_trivially_copyable_v<C> && std::is_copy_assignable_v<std::remove_cv_t<C>>);

// For the overloads that move a value in. Flat data has none, since a copy is all that it needs.
template <class Deduced>
concept managed_rvalue = managed<Deduced> && !std::is_const_v<Deduced>;

template <class... Deduced>
concept any_managed_rvalue = (managed_rvalue<Deduced> || ...);

// It has no bytes, and all of its slots are one object.
template <class C>
concept tag_type = std::is_empty_v<C> && !managed<C>;

// What can be done to one without its type. Copying is not among them: a type may claim a copy constructor
// that does not compile, so only snapshots name it.
struct lifetime {
    void (*construct)(void* where);
    void (*move_construct)(void* where, void* from);
    void (*move_assign)(void* to, void* from);
    // `room` is for a third value, which may be too large for the stack.
    void (*swap)(void* a, void* b, void* room);
    void (*destroy)(void* value);
};

// Takes a step back while an exception is on its way. If that throws too, the values stay valid as they are.
template <class F>
void try_to_undo(F&& undo) {
    RECS_TRY {
        undo();
    }
    RECS_CATCH_ALL {}  // NOLINT(bugprone-empty-catch): the first exception is the one to report.
}

template <class C>
struct lifetime_of {
    static C& value(void* where) { return *static_cast<C*>(where); }

    static void construct(void* where) { ::new (where) C{}; }
    static void move_construct(void* where, void* from) { ::new (where) C(std::move(value(from))); }
    static void move_assign(void* to, void* from) { value(to) = std::move(value(from)); }
    static void destroy(void* where) { value(where).C::~C(); }

    // Unlike std::swap, it puts the values back when a move throws.
    static void swap(void* a, void* b, void* room) {
        move_construct(room, a);
        bool b_has_moved = false;
        RECS_TRY {
            move_assign(a, b);
            b_has_moved = true;
            move_assign(b, room);
        }
        RECS_CATCH_ALL {
            try_to_undo([&] {
                if (b_has_moved) {
                    move_assign(b, a);
                }
                move_assign(a, room);
            });
            destroy(room);
            RECS_RETHROW;
        }
        destroy(room);
    }

    RECS_PER_LIBRARY static constexpr lifetime table{construct, move_construct, move_assign, swap, destroy};
};

}  // namespace recs::detail
