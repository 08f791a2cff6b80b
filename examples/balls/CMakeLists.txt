recs_add_showcase(balls HEADERS balls.h SOURCES main.cpp)
