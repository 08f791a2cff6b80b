// Fire, smoke and craters. They are entities, so they pause, save and load with the rest.
#pragma once

#include "shells.h"

namespace tanks {

struct [[recs::component]] Fading {
    float life = 1;
    float age = 0;
};

struct [[recs::component]] Puff {
    Vec drift;
    float radius = 0;

    struct [[recs::component]] Flame {};
    struct [[recs::component]] Smoke {};
    struct [[recs::component]] Spark {};
};

struct [[recs::component]] Crater {
    float radius = 0;
};

using EffectMaker =
    recs::commands<Pose, LastPose, Fading, Puff, Puff::Flame, Puff::Smoke, Puff::Spark, Crater>;

template <class Look>
void emit(EffectMaker& later, showcase::Random& dice, Vec at, float speed, float radius, float life) {
    const Vec direction = showcase::at_angle(uniform(dice, 0, showcase::full_turn));
    const Puff puff{direction * (speed * uniform(dice, 0.3F, 1)), radius};
    later.create(Pose{at}, LastPose{{at}}, puff, Look{}, Fading{life * uniform(dice, 0.7F, 1.3F)});
}

[[recs::system(Phase::Tidy), recs::once]] inline void erupt(recs::events<Blast> blasts, const Match& match,
                                                            EffectMaker& later) {
    showcase::Random dice = dice_of(recs::null, match);
    for (const auto [nobody, blast] : blasts) {
        const float size = blast.size;
        emit<Puff::Flame>(later, dice, blast.at, 0, size, 0.12F + 0.07F * size);
        for (int i = 1; i < static_cast<int>(showcase::limit(size * 1.8F, 0, 24)); ++i) {
            emit<Puff::Flame>(later, dice, blast.at, size * 2.2F, size * 0.55F, 0.2F + 0.08F * size);
            emit<Puff::Smoke>(later, dice, blast.at, size * 1.6F, size * 0.5F, 0.5F + 0.35F * size);
            emit<Puff::Spark>(later, dice, blast.at, 12 + size * 5, 0, 0.45F);
        }
        if (size > 2) {
            later.create(Pose{blast.at, uniform(dice, 0, showcase::full_turn)}, Crater{size * 0.8F},
                         Fading{40});
        }
    }
}

[[recs::system(Phase::Tidy), recs::run_if(running)]] inline void
smoulder(recs::entity self, const Health& health, const Hull& hull, const Pose& pose, const Match& match,
         EffectMaker& later) {
    if (health.points < 0.4F * health.full && has_turn(self, match, 8)) {
        showcase::Random dice = dice_of(self, match);
        emit<Puff::Smoke>(later, dice, pose.at, hull.radius * 1.5F, hull.radius * 0.6F, 1.2F);
    }
}

[[recs::system(Phase::Decide), recs::run_if(running), recs::after(fly)]] inline void drift(Pose& pose,
                                                                                           Puff& puff) {
    constexpr Vec wind{0.9F, -0.7F};
    pose.at += puff.drift * tick_seconds;
    puff.drift = mix(puff.drift, wind, 0.09F);
}

[[recs::system(Phase::Decide), recs::run_if(running)]] inline void fade(recs::entity self, Fading& fading,
                                                                        recs::commands<>& later) {
    fading.age += tick_seconds;
    if (fading.age >= fading.life) {
        later.destroy(self);
    }
}

// Also in a pause, which therefore shows a still picture. Returning it adds it to a new unit.
[[recs::system(Phase::Command)]] inline const LastPose& remember(LastPose& last, const Pose& pose,
                                                                 recs::any_of<Foe, Shell, Puff>) {
    last.pose = pose;
    return last;
}

}  // namespace tanks
