namespace a {
struct [[recs::schema(entity_capacity = 8, packed)]] Schema {};
struct [[recs::component(fresh)]] Fine { int value; };
struct [[recs::component(fresh = false)]] Stale { int value; };
}
namespace b {
struct [[recs::schema(entity_capacity = 8, packed, fresh = false)]] Schema {};
struct [[recs::component]] Innocent { int value; };
}
