// Sets aside the macros of other libraries that share a name with a word of the runtime, until macros_end.h:
// Unreal's and Apple's check, Apple's require, Qt's slots, X11's index, and min and max of <windows.h>.
// Each header that a user or a generated header includes has the pair, so this has no guard.
#pragma push_macro("check")
#undef check
#pragma push_macro("index")
#undef index
#pragma push_macro("max")
#undef max
#pragma push_macro("min")
#undef min
#pragma push_macro("require")
#undef require
#pragma push_macro("slots")
#undef slots
