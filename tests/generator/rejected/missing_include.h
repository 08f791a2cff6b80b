#include "not_there.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
struct [[recs::component]] Body { vec3 position; };
