template <int N>
struct Nest {
    Nest<N - 1> inner;
};
template <>
struct Nest<1> {
    int value;
};

struct [[recs::schema(entity_capacity = 8)]] Schema {};

struct [[recs::component]] AtTheLimit {
    Nest<199> nest;
};
struct [[recs::component]] InAnArray {
    int shallow;
    Nest<199> nests[2];
};
struct [[recs::resource]] PastIt {
    Nest<200> nest;
};
struct [[recs::resource]] BehindAPointer {
    Nest<200>* nest;
};
