#if 0
struct [[recs::schema(entity_capacity = 8)]] Schema {};
#endif
