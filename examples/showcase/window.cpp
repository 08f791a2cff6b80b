#include "window.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

#include <SDL.h>

namespace showcase {
namespace {

[[noreturn]] void fail(const std::string& reason) {
    throw std::runtime_error{"cannot open a window: " + reason +
                             "\nRun it with --headless, and add --screenshot FILE.png for a picture."};
}

template <class T>
T* checked(T* made) {
    if (made == nullptr) {
        fail(SDL_GetError());
    }
    return made;
}

// The largest area of the canvas's shape in the middle of a window.
SDL_Rect fitted(int width, int height) {
    const int used_width = std::max(1, std::min(width, height * Canvas::width / Canvas::height));
    const int used_height = std::max(1, used_width * Canvas::height / Canvas::width);
    return {(width - used_width) / 2, (height - used_height) / 2, used_width, used_height};
}

// By position, so that WASD is a cross on every keyboard layout.
Input::Keys key_at(SDL_Scancode position) {
    Input::Keys keys;
    for (std::size_t key = 0; key < static_cast<std::size_t>(Key::shift); ++key) {
        keys[key] = SDL_GetScancodeFromName(std::string{key_names[key]}.c_str()) == position;
    }
    keys[static_cast<std::size_t>(Key::shift)] =
        position == SDL_SCANCODE_LSHIFT || position == SDL_SCANCODE_RSHIFT;
    return keys;
}

Input::Keys mouse_button(Uint8 button) {
    Input::Keys keys;
    keys[static_cast<std::size_t>(Key::click)] = button == SDL_BUTTON_LEFT;
    keys[static_cast<std::size_t>(Key::right_click)] = button == SDL_BUTTON_RIGHT;
    return keys;
}

}  // namespace

Window::Video::Video() {
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        fail(std::string{"there is no display ("} + SDL_GetError() + ")");
    }
    // Without a display, SDL falls back on a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        SDL_Quit();
        fail("there is no display");
    }
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(const char* title)
    : window_{checked(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, Canvas::width,
                                       Canvas::height, SDL_WINDOW_RESIZABLE)),
              SDL_DestroyWindow},
      renderer_{checked(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)),
                SDL_DestroyRenderer},
      texture_{checked(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING,
                                         Canvas::width, Canvas::height)),
               SDL_DestroyTexture} {}

bool Window::poll(Input& input, Overlay* overlay) {
    const bool keys_are_ours = overlay == nullptr || !overlay->takes_keys();
    const bool mouse_is_ours = overlay == nullptr || !overlay->takes_mouse();
    // A tap that starts and ends between two frames still counts for one tick.
    Input::Keys tapped;
    const auto press = [&](Input::Keys keys) {
        tapped |= keys;
        down_ |= keys;
    };

    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (overlay != nullptr) {
            overlay->handle(event);
        }
        const bool key_went_down = event.type == SDL_KEYDOWN && event.key.repeat == 0 && keys_are_ours;
        if (event.type == SDL_QUIT || (key_went_down && event.key.keysym.sym == SDLK_ESCAPE)) {
            return false;
        }
        if (key_went_down) {
            press(key_at(event.key.keysym.scancode));
        } else if (event.type == SDL_KEYUP) {
            down_ &= ~key_at(event.key.keysym.scancode);
        } else if (event.type == SDL_MOUSEBUTTONDOWN && mouse_is_ours) {
            press(mouse_button(event.button.button));
        } else if (event.type == SDL_MOUSEBUTTONUP) {
            down_ &= ~mouse_button(event.button.button);
        }
    }
    input.down = down_ | tapped;
    input.mouse = mouse_is_ours ? mouse() : std::nullopt;
    return true;
}

std::optional<Vec> Window::mouse() const {
    if (SDL_GetMouseFocus() != window_.get()) {
        return std::nullopt;
    }
    SDL_Point at{};
    SDL_Point extent{};
    SDL_GetMouseState(&at.x, &at.y);
    SDL_GetWindowSize(window_.get(), &extent.x, &extent.y);
    const SDL_Rect area = fitted(extent.x, extent.y);
    return Vec{static_cast<float>(at.x - area.x), static_cast<float>(at.y - area.y)} *
           (Canvas::size.x / static_cast<float>(area.w));
}

void Window::show(const Canvas& canvas, Overlay* overlay) {
    SDL_Point extent{};
    SDL_GetRendererOutputSize(renderer_.get(), &extent.x, &extent.y);
    const SDL_Rect area = fitted(extent.x, extent.y);
    SDL_UpdateTexture(texture_.get(), nullptr, canvas.pixels(), Canvas::width * sizeof(Color));
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &area);
    if (overlay != nullptr) {
        overlay->draw();
    }
    SDL_RenderPresent(renderer_.get());
}

}  // namespace showcase
