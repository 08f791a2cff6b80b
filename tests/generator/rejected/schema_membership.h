namespace one {
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
struct [[recs::resource]] Frame { int number; };
[[recs::system]] void heal(Health&);
}
namespace one { struct [[recs::schema(entity_capacity = 8)]] Second {}; }
namespace one::inner {
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Own {};
[[recs::system]] void borrow(Own&, const Health&, Frame&);
[[recs::system, recs::after(heal)]] void wait(Own&);
}
namespace none { struct [[recs::component]] Lost {}; }
[[recs::system]] void outside(one::Health&);
