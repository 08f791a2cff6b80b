// The SDL2 window: keys and the mouse come in, a canvas goes out.
#pragma once

#include <memory>

#include "canvas.h"
#include "input.h"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;
union SDL_Event;

namespace showcase {

// Something that SDL draws above the canvas, such as a user interface.
class Overlay {
public:
    virtual ~Overlay() = default;
    virtual void handle(const SDL_Event& event) = 0;
    virtual void draw() = 0;
    [[nodiscard]] virtual bool takes_mouse() const = 0;
    [[nodiscard]] virtual bool takes_keys() const = 0;
};

class Window {
public:
    // Throws std::runtime_error when there is no display.
    explicit Window(const char* title);

    // Fills in the keys that are down and the mouse. False once the player has quit.
    bool poll(Input& input, Overlay* overlay);
    void show(const Canvas& canvas, Overlay* overlay);

    [[nodiscard]] SDL_Window* sdl_window() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* sdl_renderer() const { return renderer_.get(); }

private:
    struct Video {
        Video();
        Video(const Video&) = delete;
        ~Video();
    };

    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    [[nodiscard]] std::optional<Vec> mouse() const;

    Video video_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Owned<SDL_Texture> texture_;
    Input::Keys down_;
};

}  // namespace showcase
