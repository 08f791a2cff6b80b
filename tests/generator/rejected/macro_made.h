struct [[recs::schema(entity_capacity = 8)]] Schema {};
#pragma clang diagnostic ignored "-Wunknown-attributes"
#define SPACE recs
#define MISSPELT recs::componnet
#define MARK(name) [[recs::name]]
struct [[SPACE::component]] Hidden {};
struct [[MISSPELT]] Typo {};
struct MARK(resourse) Frame { int number; };
MARK(component) int stray;
