// Undoes macros_begin.h.
#pragma pop_macro("check")
#pragma pop_macro("index")
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("require")
#pragma pop_macro("slots")
