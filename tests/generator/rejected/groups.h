enum class Group { Early, Late };
enum class Other { Early };
namespace plain {
struct [[recs::schema(entity_capacity = 8, default_group = Group::Late)]] Schema {};
struct [[recs::component]] Health { int points; };
[[recs::system(Group::Early)]] void heal(Health&);
}
namespace grouped {
struct [[recs::schema(entity_capacity = 8, group_enum = Group)]] Schema {};
struct [[recs::component]] Health { int points; };
[[recs::system(Other::Early)]] void other_enum(Health&);
[[recs::system(1)]] void number(Health&);
[[recs::system(static_cast<Group>(7))]] void between(Health&);
[[recs::system(Group::Erly)]] void misspelt(Health&);
}
