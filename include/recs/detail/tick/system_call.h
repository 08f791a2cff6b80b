// One call of a system, for one slot.
//
// Without optimisation, each function between a loop and its system costs about as much as a small system,
// even if it is inlined. So there each parameter has a table that is indexed by slot, which for a component
// or a resource is a bare pointer, and the call is one expression.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "recs/detail/tick/system_traits.h"

namespace recs::detail {

// The table of a parameter that has no quicker one.
template <class Parameter, class Site>
struct made_arguments {
    const Site& site;

    RECS_ALWAYS_INLINE decltype(auto) operator[](std::size_t slot) const {
        return argument<Parameter>::at(site, slot);
    }
};

template <class Schema, class System, std::size_t Position, class Parameter>
struct argument_table {
    using site_type = system_site<Schema, System>;
    using value = decltype(argument<Parameter>::at(std::declval<const site_type&>(), 0));

    // A managed output may lie outside its slot for a call.
    static constexpr bool is_pointer =
        std::is_reference_v<value> &&
        !(system_traits<Schema, System>::constructs_output &&
          std::is_same_v<std::remove_reference_t<value>, typename system_traits<Schema, System>::output>);
    // Zero where all slots share one object.
    static constexpr std::size_t step = !is_pointer || is_column<Schema, Parameter> ? 1 : 0;

    static auto find(const site_type& site) {
        if constexpr (is_pointer) {
            auto&& first = argument<Parameter>::at(site, 0);
            return __builtin_addressof(first);
        } else if constexpr (std::is_same_v<Parameter, index>) {
            return index_table<packed_schema<Schema>>{order{site.scene.tables()}.by_slot()};
        } else if constexpr (std::is_same_v<Parameter, entity>) {
            return handle_table{site.scene.tables()};
        } else {
            return made_arguments<Parameter, site_type>{site};
        }
    }

    decltype(find(std::declval<const site_type&>())) table;
};

template <class Schema, class System, class Signature = typename System::signature,
          class Positions = typename caller<Signature>::positions>
class call_through_tables;

template <class Schema, class System, class Result, class... Parameters, std::size_t... Is>
class call_through_tables<Schema, System, Result(Parameters...), std::index_sequence<Is...>> {
    template <std::size_t I, class Parameter>
    using table_of = argument_table<Schema, System, I, Parameter>;

public:
    explicit call_through_tables(const system_site<Schema, System>& site)
        : site_{site}, tables_{{table_of<Is, Parameters>::find(site_)}...} {}

    // The tables refer to the site.
    call_through_tables(const call_through_tables&) = delete;
    call_through_tables& operator=(const call_through_tables&) = delete;

    RECS_ALWAYS_INLINE Result call([[maybe_unused]] std::size_t slot) {
        if constexpr (caller<Result(Parameters...)>::needs_rank) {
            site_.rank = calls_made_++;
        }
        return System::function(static_cast<typename table_of<Is, Parameters>::value>(
            static_cast<table_of<Is, Parameters>&>(tables_).table[slot * table_of<Is, Parameters>::step])...);
    }

protected:
    system_site<Schema, System> site_;

private:
    struct tables : table_of<Is, Parameters>... {};

    tables tables_;
    index calls_made_ = 0;
};

// An optimiser does better with each address as the scene's base plus a constant.
template <class Schema, class System>
class call_through_arguments {
    using calls = caller<typename System::signature>;

public:
    RECS_INLINE explicit call_through_arguments(const system_site<Schema, System>& site) : site_{site} {}

    RECS_INLINE typename calls::result call(std::size_t slot) {
        if constexpr (calls::needs_rank) {
            site_.rank = calls_made_++;
        }
        return calls::template call<System>(site_, slot);
    }

protected:
    system_site<Schema, System> site_;

private:
    index calls_made_ = 0;
};

template <class Schema, class System>
using system_call = std::conditional_t<RECS_OPTIMISED, call_through_arguments<Schema, System>,
                                       call_through_tables<Schema, System>>;

}  // namespace recs::detail
