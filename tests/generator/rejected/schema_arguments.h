struct Base {};
enum class Empty {};
enum class Huge : unsigned long long { Top = ~0ULL };
namespace a { struct [[recs::schema(entity_capacity = 0)]] Schema {}; }
namespace b { struct [[recs::schema(entity_capacity = (1 << 30) + 1)]] Schema {}; }
namespace c { struct [[recs::schema(entity_capacity = 1e6)]] Schema {}; }
namespace d { struct [[recs::schema(entity_capacity = ~0ULL)]] Schema {}; }
namespace e { struct [[recs::schema(entity_capacity = 1 << 30)]] Schema { int data; }; }
namespace f { struct [[recs::schema(entity_capacity = 1)]] Schema : Base {}; }
namespace g { struct [[recs::schema(entity_capacity = 8, group_enum = Base)]] Schema {}; }
namespace h { struct [[recs::schema(entity_capacity = 8, group_enum = Empty)]] Schema {}; }
namespace i { struct [[recs::schema(entity_capacity = 8, group_enum = Huge)]] Schema {}; }
namespace j { struct [[recs::schema(entity_capacity = 8, group_enum = Missing)]] Schema {}; }
