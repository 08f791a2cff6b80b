#include <cstdio>
#include <cstdlib>
struct [[recs::schema(entity_capacity = 8, pure)]] Schema {};
struct [[recs::component]] Health { int points; };
inline int score = 0;
inline constexpr int limits[2] = {1, 2};
inline const int& first_limit = limits[0];
struct Counter { static inline int total = 0; static void bump() { ++total; } };
template <class T> T noisy(T value) { std::puts("called"); return value; }
inline int relay(int depth) { return depth > 0 ? relay(depth - 1) : noisy(depth); }
int elsewhere();

[[recs::system]] inline void global(Health& health) { health.points = score; }
[[recs::system, recs::pure]] inline void local(Health& health) { static int calls = 0; health.points = ++calls; }
[[recs::system]] inline void member(Health&) { Counter::bump(); }
[[recs::system]] inline void indirect(Health& health) { health.points = relay(2); }
[[recs::system]] inline void dice(Health& health) { [&] { health.points = std::rand(); }(); }

[[recs::system]] inline void fine(Health& health) {
    static const int step = 1;
    health.points = limits[1] + first_limit + step + elsewhere() + static_cast<int>(sizeof(score));
}
[[recs::system, recs::impure]] inline void honest(Health&) { ++score; }
