#include <cstdio>

#include "left.recs.h"
#include "scenes/right.h"

int main() {
    std::printf("%d %d\n", static_cast<int>(recs::scene<left::Schema>().capacity()),
                static_cast<int>(recs::scene<right::Schema>().capacity()));
}
