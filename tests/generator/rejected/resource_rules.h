struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct Base {};
struct NeedsValue { explicit NeedsValue(int); };
struct [[recs::resource]] Empty { static constexpr int constant = 1; };
struct [[recs::resource]] Derived : Base { int value; };
struct [[recs::resource]] Method { void clear(); int value; };
struct [[recs::resource]] Unbuildable { int fine; NeedsValue missing; };
