struct [[recs::schema(capacity = 8)]] Schema {};
struct [[recs::component(transeint)]] A {};
struct [[recs::component(colour = 1)]] B {};
struct [[recs::component(saved, .saved = false)]] C {};
struct [[recs::component(saved =)]] D {};
struct [[recs::component(saved false)]] E {};
struct [[recs::component(, saved)]] F {};
struct [[recs::resource(transient)]] G { int value; };
[[recs::system(1, 2)]] void two_groups(A&);
[[recs::system(group = 1)]] void named_group(A&);
[[recs::system, recs::once(true)]] void eager();
[[recs::system, recs::after]] void late(A&);
namespace other { struct [[recs::schema]] Schema {}; }
namespace third { struct [[recs::schema(entity_capacity)]] Schema {}; }
