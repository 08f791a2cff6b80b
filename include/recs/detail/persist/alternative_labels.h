// Tells the alternatives of a variant apart, so that a save loads after they are reordered or added to.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "recs/detail/base/bits.h"
#include "recs/detail/persist/save_format.h"

namespace recs::detail {

// "i4", "string", "[f4]", "?bool" or "{x:f4,y:f4}". It stops after a few levels, since a type may hold
// itself.
template <class T, std::size_t Levels = 3>
std::string outline_of() {
    using built = typename built_as<std::remove_cv_t<T>>::type;
    if constexpr (Levels == 0) {
        return "_";
    } else if constexpr (!std::is_same_v<built, T>) {
        return outline_of<built, Levels>();
    } else if constexpr (form_of<T> == saved_form::record) {
        std::string text = "{";
        walk_saved_fields(*scratch_value<T>{}, [&]<class Field>(name_list names, const Field&) {
            text.append(text.size() == 1 ? "" : ",")
                .append(names.size() == 0 ? "" : *names.begin())
                .append(":");
            // Only a load builds a record by itself, so one that is a field may have no default constructor.
            if constexpr (form_of<Field> != saved_form::record || std::is_default_constructible_v<Field>) {
                text += outline_of<Field, Levels - 1>();
            }
        });
        return text + '}';
    } else if constexpr (std::is_enum_v<T>) {
        return "{}";
    } else if constexpr (std::is_same_v<T, bool> || form_of<T> == saved_form::handle ||
                         form_of<T> == saved_form::string) {
        return std::is_same_v<T, bool> ? "bool" : form_of<T> == saved_form::handle ? "entity" : "string";
    } else if constexpr (form_of<T> == saved_form::number) {
        return (portable_float<T>                 ? "f"
                : std::is_signed_v<integer_of<T>> ? "i"
                                                  : "u") +
               std::to_string(sizeof(T));
    } else if constexpr (form_of<T> == saved_form::array) {
        using element = std::remove_cvref_t<decltype(std::declval<T&>()[0])>;
        std::string text = '[' + std::to_string(array_length<T>) + '*';
        if constexpr (form_of<element> != saved_form::record || std::is_default_constructible_v<element>) {
            text += outline_of<element, Levels - 1>();
        }
        return text + ']';
    } else if constexpr (form_of<T> == saved_form::container) {
        return '[' + outline_of<typename loose_element<T>::type, Levels - 1>() + ']';
    } else if constexpr (form_of<T> == saved_form::optional) {
        return '?' + outline_of<typename T::value_type, Levels - 1>();
    } else if constexpr (has_unit<T>) {
        return stand_in<T>::unit();
    } else if constexpr (form_of<T> == saved_form::stand_in) {
        return outline_of<typename stand_in<T>::type, Levels>();
    } else {
        return "other";
    }
}

// Its outline, after its name if it is one of the user's types: "Circle={radius:f4}".
template <class T>
std::string label_of_alternative() {
    using plain = list<std::remove_cv_t<T>>;
    if constexpr (requires { name_shape(plain{}); }) {
        return decltype(name_shape(plain{}))::recs_names[0] + ('=' + outline_of<T>());
    } else {
        return outline_of<T>();
    }
}

template <class... Ts>
std::vector<std::string> labels_of(list<Ts...>) {
    return {label_of_alternative<Ts>()...};
}

class alternative_matcher {
public:
    // For each saved alternative, its place among today's, or `nowhere`.
    static std::vector<std::size_t> match(const std::vector<std::string>& saved,
                                          const std::vector<std::string>& today) {
        alternative_matcher matcher{saved, today};
        matcher.match_by([](std::string_view label) { return label; });
        matcher.match_by(name_in);
        matcher.match_by_place();
        return std::move(matcher.places_);
    }

private:
    alternative_matcher(const std::vector<std::string>& saved, const std::vector<std::string>& today)
        : saved_{saved}, today_{today}, places_(saved.size(), nowhere), saved_done_(saved.size()),
          today_done_(today.size()) {}

    static std::string_view name_in(std::string_view label) {
        const std::size_t end = label.find('=');
        return end == std::string_view::npos ? "" : label.substr(0, end);
    }

    // Those with one key keep their order. If their number has changed, nothing says which is which.
    template <class Key>
    void match_by(Key key) {
        for (const std::string& label : today_) {
            const auto with_key = [&](const std::vector<std::string>& labels, const std::vector<bool>& done) {
                std::vector<std::size_t> found;
                for (std::size_t i = 0; i != labels.size() && !key(label).empty(); ++i) {
                    if (!done[i] && key(labels[i]) == key(label)) {
                        found.push_back(i);
                    }
                }
                return found;
            };
            const std::vector<std::size_t> from = with_key(saved_, saved_done_);
            const std::vector<std::size_t> to = with_key(today_, today_done_);
            for (std::size_t i = 0; !to.empty() && i != from.size(); ++i) {
                saved_done_[from[i]] = true;
                if (from.size() == to.size()) {
                    places_[from[i]] = to[i];
                    today_done_[to[i]] = true;
                }
            }
        }
    }

    // A type that was only renamed, or one without a name whose values may convert.
    void match_by_place() {
        for (std::size_t i = 0; i != saved_.size() && i != today_.size(); ++i) {
            const std::string_view was = name_in(saved_[i]);
            const std::string_view is = name_in(today_[i]);
            const bool alike =
                (was.empty() && is.empty()) || saved_[i].substr(was.size()) == today_[i].substr(is.size());
            if (!saved_done_[i] && !today_done_[i] && alike) {
                places_[i] = i;
            }
        }
    }

    const std::vector<std::string>& saved_;
    const std::vector<std::string>& today_;
    std::vector<std::size_t> places_;
    std::vector<bool> saved_done_, today_done_;
};

}  // namespace recs::detail
