struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Health { [[recs::component]] int points; };
struct [[recs::system]] NotAFunction {};
[[recs::component]] void not_a_struct();
union [[recs::component]] Either { int a; float b; };
enum class [[recs::component]] Colour { Red };
[[recs::resource]] inline int score = 0;
using Alias [[recs::component]] = Health;
namespace [[recs::schema(entity_capacity = 8)]] space {}
[[recs::system]] inline auto lambda = [](Health&) {};
[[recs::system]] void first(Health&), second(Health&);
