// The declarations of village.h, which includes this once in each namespace.

struct [[recs::component]] Name {
    Counted text;
};

struct [[recs::component(saved = false)]] Tool {
    Counted wear;
    std::unique_ptr<int> handle{};
};

struct [[recs::component]] Stance {
    Counted since{5};

    struct [[recs::component]] Standing {};
    struct [[recs::component]] Crouching {
        Counted depth;

        struct [[recs::component]] Hiding {};
    };
};

struct [[recs::component(transient)]] Shout {
    Counted words;
};

// Empty, and yet no tag.
struct [[recs::component]] Token {
    Token() { census::all().begin(this); }
    Token(const Token&) : Token{} {}
    Token& operator=(const Token&) = default;
    ~Token() { census::all().end(this); }
};

struct [[recs::component]] Watched {
    Counted note;
};

struct [[recs::component]] Pet {
    Counted tricks;
};

struct [[recs::component]] Age {
    int years = 0;
};

// What the systems do to an entity.
struct [[recs::component]] Wish {
    bool to_shout = false, to_stand = false, to_be_watched = false, to_breed = false, to_forget = false;
    // For the system that reaches the scene.
    bool to_adopt = false, to_set_own_pet = false, to_reset_own_pet = false, to_die = false;
};

struct [[recs::resource]] Log {
    int watched = 0, unwatched = 0;
};

struct [[recs::resource(saved = false)]] World {
    recs::scene<Schema>* scene = nullptr;
    // The test supplies the calls, which need the generated header.
    void (*meddle)(recs::scene<Schema>&, recs::entity, const Wish&) = nullptr;
};

[[recs::system, recs::pure]] inline const Shout* shout(Shout& out, const Wish& wish) {
    out.words = out.words.value() + 1;
    return wish.to_shout ? &out : nullptr;
}

[[recs::system, recs::pure]] inline const Stance::Standing* stand(Stance::Standing& out, const Wish& wish) {
    return wish.to_stand ? &out : nullptr;
}

[[recs::system, recs::pure]] inline const Token& issue(Token& out, const Age&, Token&&) {
    return out;
}

[[recs::system, recs::pure]] inline Tool&& wear_out(Tool& tool, const Shout&) {
    return std::move(tool);
}

[[recs::system, recs::pure]] inline void breed(const Wish& wish, recs::entity self,
                                               recs::commands<Name, Tool, Age>& later) {
    if (wish.to_breed) {
        later.create(Name{static_cast<int>(self.index())}, Tool{2, std::make_unique<int>(3)}, Age{1});
    }
    if (wish.to_forget) {
        later.reset<Name>(self);
    }
}

[[recs::system]] inline const Watched* watch(Watched& out, const Wish& wish) {
    out.note = 8;
    return wish.to_be_watched ? &out : nullptr;
}

[[recs::system]] inline const Pet* adopt(Pet& out, const Wish& wish, recs::entity self, World& world) {
    out.tricks = 9;
    const Wish wanted = wish;
    if (world.meddle != nullptr) {
        world.meddle(*world.scene, self, wanted);
    }
    return wanted.to_adopt ? &out : nullptr;
}

[[recs::on_set]] inline void greet(Watched& watched, recs::entity self, Log& log,
                                   recs::commands<Name>& later) {
    log.watched += watched.note.value();
    later.set<Name>(self, {watched.note});
}

[[recs::on_reset]] inline void part(Watched& watched, Log& log) {
    log.unwatched += watched.note.value();
}

// So that a test can be written once for both schemas.
struct names {
    using schema = Schema;
    using name = Name;
    using tool = Tool;
    using stance = Stance;
    using shout = Shout;
    using token = Token;
    using watched = Watched;
    using pet = Pet;
    using age = Age;
    using wish = Wish;
    using log = Log;
    using world = World;
};
