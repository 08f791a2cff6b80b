struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::component]] Poison {};
void helper(Health&);
namespace physics { [[recs::system]] void integrate(Health&); }
[[recs::system]] void update(Health&);
[[recs::system]] void update(Poison&);
[[recs::system, recs::after(integrate)]] void unqualified(Health&);
[[recs::system, recs::after(physics::integrte, nothing_like_it)]] void misspelt(Health&);
[[recs::system, recs::before(helper)]] void unmarked(Health&);
[[recs::system, recs::before(Health)]] void type(Health&);
[[recs::system, recs::after(update)]] void overloaded(Health&);
[[recs::system, recs::after(selfish)]] void selfish(Health&);
