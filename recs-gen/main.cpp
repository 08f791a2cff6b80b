#include <cstdio>
#include <exception>

#include "failure.h"
#include "generate.h"
#include "options.h"

int main(int argc, char** argv) {
    using namespace recs::gen::cli;
    try {
        const std::optional<options> call = parse_options({argv, argv + argc});
        return call ? generate(*call) : success;
    } catch (const failure& fault) {
        std::fprintf(stderr, "recs-gen: error: %s\n", fault.what());
        return fault.status();
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "recs-gen: error: %s\n", fault.what());
        return bad_input;
    }
}
