recs_add_showcase(game HEADERS game.h SOURCES main.cpp draw.cpp)
