struct [[recs::schema(entity_capacity = 8)]] Schema {};
[[recs::component]] struct Before { int value; };
struct [[recs::component]] Health { int points; };
struct After { int value; } [[recs::component]];
void on_type(Health&) [[recs::system]];
void [[recs::system]] on_result(Health&);
inline [[recs::system]] void between(Health&) {}
[[recs::system]];
inline void defined(Health&) {}
[[recs::system]] void defined(Health&);
void parameter([[recs::component]] Health&);
inline void body() {
    struct [[recs::component]] Local {};
    [[recs::once]] return;
}
struct Host { [[recs::system]] friend void befriended(Health&) {} };
