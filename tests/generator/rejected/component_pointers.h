#include "recs/scene.h"
struct [[recs::schema(entity_capacity = 8)]] Schema {};
#include <array>
#include <optional>
#include <string_view>
struct Node { int value; Node* next; };
struct Derived : Node {};
template <class T> struct Holder { T held; };
template <class T> struct Wrapper : Holder<T> {};
template <class... Ts> struct Mixed : Ts... {};
struct [[recs::component]] Direct { int* pointer; void (*callback)(); int Node::*member; };
struct [[recs::component]] Reference { int& target; };
struct [[recs::component]] Deep { Node nodes[2][2]; Derived inherited; };
struct [[recs::component]] Overlaid { union { int number; char* text; }; };
struct [[recs::component]] Templated { Wrapper<char*> wrapped; Mixed<Holder<int>, Wrapper<Node>> mixed; Wrapper<int> fine; };
struct [[recs::component]] Standard { std::array<int*, 2> array; std::optional<Node> maybe; std::string_view name; };
struct [[recs::component]] Bound { recs::ref<Schema> ref; recs::entity fine; };
