// Sixty systems without bodies, for trying --explain and --emit. docs/explain.md has its picture.
#pragma once

#include "recs/scene.h"

namespace colony {

enum class Phase { Sense, Think, Act, Present };
struct [[recs::schema(entity_capacity = 100'000, group_enum = Phase, pure = true)]] Schema {};

// clang-format off
struct [[recs::resource]] Input { float value; };
struct [[recs::resource]] Clock { float value; };
struct [[recs::resource]] Weather { float value; };
struct [[recs::resource]] Light { float value; };
struct [[recs::resource]] Camera { float value; };
struct [[recs::resource]] Grid { float value; };
struct [[recs::resource]] Jobs { float value; };
struct [[recs::resource]] Stock { float value; };
struct [[recs::resource]] Prices { float value; };
struct [[recs::resource]] Frame { float value; };
struct [[recs::resource]] Fog { float value; };
struct [[recs::resource]] Mixer { float value; };
struct [[recs::resource]] Gold { float value; };

struct [[recs::component]] Position { float value; };
struct [[recs::component]] Selection { float value; };
struct [[recs::component]] Order { float value; };
struct [[recs::component]] Sight { float value; };
struct [[recs::component]] Hearing { float value; };
struct [[recs::component]] Scent { float value; };
struct [[recs::component]] Memory { float value; };
struct [[recs::component]] Hunger { float value; };
struct [[recs::component]] Fatigue { float value; };
struct [[recs::component]] Warmth { float value; };
struct [[recs::component]] Threat { float value; };
struct [[recs::component]] Mood { float value; };
struct [[recs::component]] Building { float value; };
struct [[recs::component]] Cargo { float value; };
struct [[recs::component]] Goal { float value; };
struct [[recs::component]] Task { float value; };
struct [[recs::component]] Target { float value; };
struct [[recs::component]] Trade { float value; };
struct [[recs::component]] Path { float value; };
struct [[recs::component]] Waypoint { float value; };
struct [[recs::component]] Formation { float value; };
struct [[recs::component]] Velocity { float value; };
struct [[recs::component]] Contact { float value; };
struct [[recs::component]] Weapon { float value; };
struct [[recs::component]] Damage { float value; };
struct [[recs::component]] Fire { float value; };
struct [[recs::component]] Health { float value; };
struct [[recs::component]] Corpse { float value; };
struct [[recs::component]] Loot { float value; };
struct [[recs::component]] Crop { float value; };
struct [[recs::component]] Ore { float value; };
struct [[recs::component]] Pose { float value; };
struct [[recs::component]] Skeleton { float value; };
struct [[recs::component]] Visible { float value; };
struct [[recs::component]] Detail { float value; };
struct [[recs::component]] Particles { float value; };
// clang-format on

[[recs::system(Phase::Sense), recs::once]] void poll_input(Input&);
[[recs::system(Phase::Sense), recs::once]] void advance_clock(Clock&);
[[recs::system(Phase::Sense), recs::once]] void change_weather(const Clock&, Weather&);
[[recs::system(Phase::Sense), recs::once]] void shift_daylight(const Clock&, Light&);
[[recs::system(Phase::Sense), recs::once]] void pan_camera(const Input&, Camera&);
[[recs::system(Phase::Sense)]] void select_units(const Input&, const Camera&, const Position&, Selection&);
[[recs::system(Phase::Sense)]] void give_orders(const Input&, const Selection&, Order&);
[[recs::system(Phase::Sense)]] void index_positions(const Position&, Grid&);
[[recs::system(Phase::Sense)]] void look_around(const Grid&, const Light&, Sight&);
[[recs::system(Phase::Sense)]] void listen(const Grid&, const Weather&, Hearing&);
[[recs::system(Phase::Sense)]] void smell(const Weather&, Scent&);
[[recs::system(Phase::Sense)]] void remember(const Sight&, const Hearing&, Memory&);

[[recs::system(Phase::Think)]] void grow_hungry(const Clock&, Hunger&);
[[recs::system(Phase::Think)]] void grow_tired(const Clock&, Fatigue&);
[[recs::system(Phase::Think)]] void feel_cold(const Weather&, Warmth&);
[[recs::system(Phase::Think)]] void weigh_threats(const Memory&, Threat&);
[[recs::system(Phase::Think)]] void update_mood(const Hunger&, const Fatigue&, const Warmth&, Mood&);
[[recs::system(Phase::Think)]] void list_jobs(const Building&, Jobs&);
[[recs::system(Phase::Think)]] void count_stock(const Cargo&, Stock&);
[[recs::system(Phase::Think), recs::once]] void set_prices(const Stock&, Prices&);
[[recs::system(Phase::Think)]] void choose_goal(const Mood&, const Threat&, const Order&, Goal&);
[[recs::system(Phase::Think)]] void claim_job(const Goal&, const Jobs&, Task&);
[[recs::system(Phase::Think)]] void pick_target(const Threat&, Target&);
[[recs::system(Phase::Think)]] void plan_trade(const Prices&, Trade&);
[[recs::system(Phase::Think)]] void find_path(const Task&, const Target&, Path&);
[[recs::system(Phase::Think)]] void smooth_path(const Path&, Waypoint&);
[[recs::system(Phase::Think)]] void keep_formation(const Waypoint&, Formation&);

[[recs::system(Phase::Act)]] void steer(const Waypoint&, Velocity&);
[[recs::system(Phase::Act)]] void avoid_crowds(const Grid&, Velocity&);
[[recs::system(Phase::Act)]] void move(const Velocity&, Position&);
[[recs::system(Phase::Act)]] void collide(const Position&, Contact&);
[[recs::system(Phase::Act)]] void aim(const Position&, const Target&, Weapon&);
[[recs::system(Phase::Act)]] void shoot(const Weapon&, Damage&);
[[recs::system(Phase::Act)]] void trample(const Contact&, Damage&);
[[recs::system(Phase::Act)]] void spread_fire(const Weather&, Fire&);
[[recs::system(Phase::Act)]] void burn(const Fire&, Damage&);
[[recs::system(Phase::Act)]] void take_damage(const Damage&, Health&);
[[recs::system(Phase::Act)]] void heal(const Hunger&, Health&);
[[recs::system(Phase::Act)]] void die(const Health&, Corpse&);
[[recs::system(Phase::Act)]] void drop_loot(const Corpse&, Loot&);
[[recs::system(Phase::Act)]] void grow_crops(const Light&, Crop&);
[[recs::system(Phase::Act)]] void harvest(const Crop&, const Task&, Cargo&);
[[recs::system(Phase::Act)]] void mine(const Task&, Ore&);
[[recs::system(Phase::Act)]] void smelt(const Ore&, Cargo&);
[[recs::system(Phase::Act)]] void build(const Cargo&, Building&);
[[recs::system(Phase::Act)]] void collect_rent(const Building&, Gold&);

[[recs::system(Phase::Present)]] void animate(const Velocity&, Pose&);
[[recs::system(Phase::Present)]] void blend_poses(const Pose&, Skeleton&);
[[recs::system(Phase::Present)]] void cull(const Camera&, const Position&, Visible&);
[[recs::system(Phase::Present)]] void choose_detail(const Visible&, Detail&);
[[recs::system(Phase::Present)]] void emit_smoke(const Fire&, Particles&);
[[recs::system(Phase::Present), recs::once, recs::impure]] void draw_terrain(const Camera&, Frame&);
[[recs::system(Phase::Present), recs::impure, recs::after(draw_terrain)]] void
draw_units(const Skeleton&, const Detail&, Frame&);
[[recs::system(Phase::Present), recs::impure, recs::after(draw_units)]] void draw_particles(const Particles&,
                                                                                            Frame&);
[[recs::system(Phase::Present)]] void update_fog(const Sight&, Fog&);
[[recs::system(Phase::Present), recs::once, recs::impure]] void draw_minimap(const Fog&, Frame&);
[[recs::system(Phase::Present), recs::impure, recs::after(draw_units)]] void draw_health(const Health&,
                                                                                         Frame&);
[[recs::system(Phase::Present)]] void play_steps(const Pose&, Mixer&);
[[recs::system(Phase::Present)]] void play_alarms(const Threat&, Mixer&);
[[recs::system(Phase::Present), recs::once, recs::impure]] void mix_sound(const Mixer&);

}  // namespace colony
