recs_add_showcase(led HEADERS led.h SOURCES main.cpp)
