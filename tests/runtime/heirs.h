// Components that keep their data while absent, components that are fresh, and large ones of each.
#pragma once

#include "recs/scene.h"

// The same declarations in a schema of few components and in one of many, which clear slots differently.
#define HEIRS_DECLARATIONS                                                                                   \
    struct [[recs::schema(entity_capacity = 70)]] Schema {};                                                 \
    struct [[recs::component]] Unit {};                                                                      \
    struct [[recs::component]] Place {                                                                       \
        int x = 0;                                                                                           \
    };                                                                                                       \
    struct [[recs::component]] Health {                                                                      \
        int points = 100;                                                                                    \
        Place where = {};                                                                                    \
    };                                                                                                       \
    struct [[recs::component]] Pack {                                                                        \
        int points = 100;                                                                                    \
        char items[400] = {};                                                                                \
    };                                                                                                       \
    struct [[recs::component]] Mood {                                                                        \
        int points = 100;                                                                                    \
        struct [[recs::component]] Calm {};                                                                  \
    };                                                                                                       \
    struct [[recs::component]] Tried {};                                                                     \
    [[recs::system]] inline const Health* refuse(Health& out, const Tried&) {                                \
        out.points = -7;                                                                                     \
        return nullptr;                                                                                      \
    }

#define HEIRS_TAG(name)                                                                                      \
    struct [[recs::component]] Tag##name {};
#define HEIRS_EIGHT_TAGS(p)                                                                                  \
    HEIRS_TAG(p##0)                                                                                          \
    HEIRS_TAG(p##1)                                                                                          \
    HEIRS_TAG(p##2) HEIRS_TAG(p##3) HEIRS_TAG(p##4) HEIRS_TAG(p##5) HEIRS_TAG(p##6) HEIRS_TAG(p##7)

namespace few {
HEIRS_DECLARATIONS
}  // namespace few

namespace many {
// clang-format off
HEIRS_EIGHT_TAGS(A) HEIRS_EIGHT_TAGS(B) HEIRS_EIGHT_TAGS(C) HEIRS_EIGHT_TAGS(D)
HEIRS_EIGHT_TAGS(E) HEIRS_EIGHT_TAGS(F) HEIRS_EIGHT_TAGS(G) HEIRS_EIGHT_TAGS(H)
    // clang-format on
    HEIRS_DECLARATIONS
}  // namespace many

namespace forgetful {

struct [[recs::schema(entity_capacity = 70, fresh)]] Schema {};

struct [[recs::component]] Health {
    int points = 100;
};
struct [[recs::component(fresh = false)]] Score {
    int points = 100;
};
struct [[recs::component]] Mood {
    int points = 100;
    struct [[recs::component]] Calm {
        int points = 100;
    };
};
struct [[recs::component]] Watched {
    int points = 100;
    struct [[recs::component]] Closely {
        int points = 100;
    };
};
struct [[recs::component]] Healing {};
struct [[recs::component]] Calming {};
struct [[recs::component]] Watching {};

struct [[recs::resource]] Backstage {
    recs::scene<Schema>* scene;
    void (*peek)(recs::scene<Schema>& scene, recs::entity e);
    int seen;
};

[[recs::on_set]] inline void watch(Watched& watched, recs::entity self, Backstage& backstage) {
    backstage.seen = watched.points;
    if (backstage.peek != nullptr) {
        backstage.peek(*backstage.scene, self);
    }
}

[[recs::system]] inline const Health& heal(Health& out, const Healing&) {
    ++out.points;
    return out;
}

[[recs::system]] inline const Mood::Calm* calm(Mood::Calm& out, const Calming&) {
    ++out.points;
    return &out;
}

[[recs::system]] inline const Watched& observe(Watched& out, const Watching&) {
    ++out.points;
    return out;
}

}  // namespace forgetful

namespace vast {

struct [[recs::schema(entity_capacity = 2)]] Schema {};

// Larger than any thread's stack.
struct [[recs::component]] Terrain {
    int scale = 1;
    char height[9 << 20];
};
struct [[recs::component(fresh)]] Fog {
    int scale = 1;
    char depth[9 << 20];
};

[[recs::system]] inline const Fog& gather(Fog& out, const Terrain&, Fog&&) {
    ++out.scale;
    return out;
}

}  // namespace vast
