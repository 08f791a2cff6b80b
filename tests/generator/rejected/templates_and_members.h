struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { int points; };
template <class T> struct [[recs::component]] Box { T value; };
template <> struct [[recs::component]] Box<int> { int value; };
template <class T> struct Outer { struct [[recs::resource]] Inner { T value; }; };
template <class T> [[recs::system]] void generic(T&) {}
[[recs::system]] void abbreviated(auto&) {}
struct Systems {
    [[recs::system]] void member(Health&);
    [[recs::on_set]] static void shared(Health&);
};
