struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::componnet]] Health { int points; };
struct [[recs::resource]] Frame { int number; };
[[recs::system, recs::aftr(heal)]] void hurt(Health&);
[[recs::System]] void heal(Health&);
[[recs::banana]] void peel(Frame&);
[[using recs: system, onse]] void tick(Frame&);
