# recs without CMake. Install it, then: make run RECS_PREFIX=/usr/local
RECS_PREFIX ?= /usr/local
CXXFLAGS ?= -O2 -Wall -Wextra
FLAGS = -std=c++20 -I"$(RECS_PREFIX)/include" -Ibuild $(CPPFLAGS) $(CXXFLAGS)

build/game: main.cpp build/game.recs.h
	$(CXX) $(FLAGS) -MMD -MP $< -o $@

# recs-gen leaves an unchanged header alone, and without the touch Make would run it every time.
build/game.recs.h: game.h
	"$(RECS_PREFIX)/bin/recs-gen" $< -o $@ --depfile build/game.recs.d --compiler "$(CXX)" -- $(FLAGS)
	touch $@

run: build/game
	build/game

clean:
	rm -rf build

.PHONY: run clean
-include build/game.d build/game.recs.d
