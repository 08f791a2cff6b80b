struct [[recs::schem(entity_capacity = 8)]] Schema {};
/* café Ã© */	struct [[recs::component(
	saved,
	transient)]] A { int* p; };
