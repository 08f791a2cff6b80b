enum class Group { Init };
struct [[= recs::schema{.entity_capacity = 8, .group_enum = ^^Group}]] Schema {};
struct [[=recs::component{}]] Health { int points; };
[[nodiscard, = ::recs::system{Group::Init}]] bool heal(Health&);
