#pragma once
#include "recs/detail/base/macros_begin.h"

#include <utility>

#include "recs/detail/schema/link_mark.h"
#include "recs/detail/storage/lifetime.h"
#include "recs/entity.h"

namespace recs {

template <class Schema>
class scene;

// A handle bound to its scene. It refers to the scene object, so it does not follow a move.
// A default one acts as a stale handle does, except that get() and scene() must not be called.
template <class Schema>
class ref {
public:
    ref() = default;
    ref(recs::scene<Schema>& owner, entity e) : scene_{&owner}, handle_{e} {}

    [[nodiscard]] entity handle() const { return handle_; }
    [[nodiscard]] recs::scene<Schema>& scene() const { return *scene_; }
    [[nodiscard]] bool alive() const { return scene_ != nullptr && scene_->alive(handle_); }

    template <class... Cs>
    bool set() const {
        return scene_ != nullptr && scene_->template set<Cs...>(handle_);
    }

    template <class C>
    bool set(const C& value) const {
        return scene_ != nullptr && scene_->template set<C>(handle_, value);
    }

    template <detail::managed_rvalue C>
    bool set(C&& value) const {
        return scene_ != nullptr && scene_->template set<C>(handle_, std::forward<C>(value));
    }

    template <class... Cs>
    bool reset() const {
        return scene_ != nullptr && scene_->template reset<Cs...>(handle_);
    }

    template <class C>
    [[nodiscard]] bool has() const {
        return scene_ != nullptr && scene_->template has<C>(handle_);
    }

    template <class T>
    [[nodiscard]] detail::reached_t<Schema, T>& get() const {
        return scene_->template get<T>(handle_);
    }

    template <class C>
    [[nodiscard]] detail::reached_t<Schema, C>* try_get() const {
        return scene_ != nullptr ? scene_->template try_get<C>(handle_) : nullptr;
    }

    bool destroy() const { return scene_ != nullptr && scene_->destroy(handle_); }

    friend bool operator==(const ref&, const ref&) = default;

private:
    recs::scene<Schema>* scene_ = nullptr;
    entity handle_;
};

}  // namespace recs

#include "recs/detail/base/macros_end.h"
