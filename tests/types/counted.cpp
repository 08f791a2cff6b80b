#include "counted.h"

census& census::all() {
    static census one;
    return one;
}
