#pragma once

#include "recs/detail/base/config.h"

namespace recs::detail {

// True for the length of a scope, however it ends.
class scoped_flag {
public:
    RECS_INLINE explicit scoped_flag(bool& flag) : flag_{flag} { flag_ = true; }
    scoped_flag(const scoped_flag&) = delete;
    scoped_flag& operator=(const scoped_flag&) = delete;
    RECS_INLINE ~scoped_flag() { flag_ = false; }

private:
    bool& flag_;
};

}  // namespace recs::detail
