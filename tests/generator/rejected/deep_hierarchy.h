struct [[recs::schema(entity_capacity = 8)]] Schema {};
#define IN(name, ...) struct [[recs::component]] name { __VA_ARGS__ };
#define EIGHT(p, ...) IN(p##1, IN(p##2, IN(p##3, IN(p##4, IN(p##5, IN(p##6, IN(p##7, IN(p##8, __VA_ARGS__))))))))
EIGHT(A, EIGHT(B, EIGHT(C, EIGHT(D, ))))
EIGHT(E, EIGHT(F, EIGHT(G, EIGHT(H, IN(TooDeep, )))))
