// Apart from the other files, which must not see what a Body is.
#include "provisional.h"

namespace provisional {

struct Body {};

Bodies::Bodies() = default;
Bodies::~Bodies() = default;

}  // namespace provisional
