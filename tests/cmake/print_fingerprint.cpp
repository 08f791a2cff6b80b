#include <cstdio>

#include "fingerprint/fingerprint.h"
#include "fingerprint/sha1.h"

int main(int argc, char** argv) {
    namespace fingerprint = recs::gen::fingerprint;
    std::puts(fingerprint::sha1(fingerprint::summarise({argv + 1, argv + argc}, {}).declarations).c_str());
}
