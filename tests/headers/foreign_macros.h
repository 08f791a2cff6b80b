// The headers that are known for their macros, and stand-ins for those that this platform lacks.
#pragma once

// The first header of libstdc++ takes min and max away, so it must not come later.
#include <cstddef>

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses): as they are spelt there.
#ifdef HAS_QT
#include <QObject>
#else
#define slots
#define signals public
#define emit
#define forever for (;;)
#endif

#if defined(__linux__) && __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h>
#include <X11/Xos.h>
#include <X11/Xutil.h>
#endif

#ifdef _WIN32
#include <windows.h>
#else
#define near
#define far
#define small char
#define interface struct
#endif

// Microsoft's <windows.h> has these, and MinGW's only for C.
#ifndef min
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif

// Unreal's, which no package has. The last is Apple's.
#define check(condition)                                                                                     \
    {                                                                                                        \
        static_cast<void>(condition);                                                                        \
    }
#define checkf(condition, ...) check(condition)
#define verify(condition) check(condition)
#define ensure(condition) static_cast<bool>(condition)
#define PI (3.1415926535897932F)
#define require(condition, label) check(condition)
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
