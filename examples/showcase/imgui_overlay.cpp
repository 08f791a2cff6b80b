#include "imgui_overlay.h"

#include <utility>

#include <SDL.h>
#include <imgui.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace showcase {
namespace {

SDL_Texture* make_font_texture(SDL_Renderer* renderer) {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    SDL_Texture* const font =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(font, nullptr, pixels, width * 4);
    SDL_SetTextureBlendMode(font, SDL_BLENDMODE_BLEND);
    return font;
}

// Debian's library has ImGui's SDL input, but not its SDL renderer. The font is the only texture.
void render(const ImDrawList& list, SDL_Renderer* renderer, SDL_Texture* font) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4& box = command.ClipRect;
        const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z - box.x),
                            static_cast<int>(box.w - box.y)};
        if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) {
            continue;
        }
        const ImDrawVert& first = list.VtxBuffer[0];
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderSetClipRect(renderer, &clip);
        SDL_RenderGeometryRaw(renderer, font, &first.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                              list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

// ImGui 1.86 asks for the position on the desktop, which SDL does not update when an X11 pointer jumps.
void follow_mouse() {
    if (IMGUI_VERSION_NUM < 18700 && SDL_GetMouseFocus() != nullptr) {
        SDL_Point at{};
        SDL_GetMouseState(&at.x, &at.y);
        ImGui::GetIO().MousePos = {static_cast<float>(at.x), static_cast<float>(at.y)};
    }
}

class ImGuiOverlay : public Overlay {
public:
    ImGuiOverlay(Window& window, std::function<void()> draw_windows)
        : renderer_{window.sdl_renderer()}, draw_windows_{std::move(draw_windows)} {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetStyle().WindowRounding = 6;
        ImGui::GetStyle().FrameRounding = 3;
#if IMGUI_VERSION_NUM >= 18700
        ImGui_ImplSDL2_InitForSDLRenderer(window.sdl_window(), renderer_);
#else
        ImGui_ImplSDL2_InitForSDLRenderer(window.sdl_window());
#endif
        font_ = make_font_texture(renderer_);
    }

    ImGuiOverlay(const ImGuiOverlay&) = delete;

    ~ImGuiOverlay() override {
        SDL_DestroyTexture(font_);
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
    }

    void handle(const SDL_Event& event) override { ImGui_ImplSDL2_ProcessEvent(&event); }
    [[nodiscard]] bool takes_mouse() const override { return ImGui::GetIO().WantCaptureMouse; }
    [[nodiscard]] bool takes_keys() const override { return ImGui::GetIO().WantTextInput || has_popup_; }

    void draw() override {
        ImGui_ImplSDL2_NewFrame();
        follow_mouse();
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - 16, 16}, ImGuiCond_FirstUseEver, {1, 0});
        draw_windows_();
        has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        ImGui::Render();

        const ImDrawData& frame = *ImGui::GetDrawData();
        for (int i = 0; i < frame.CmdListsCount; ++i) {
            render(*frame.CmdLists[i], renderer_, font_);
        }
    }

private:
    SDL_Renderer* renderer_;
    SDL_Texture* font_ = nullptr;
    bool has_popup_ = false;  // Esc is then no way to quit.
    std::function<void()> draw_windows_;
};

}  // namespace

std::unique_ptr<Overlay> make_imgui_overlay(Window& window, std::function<void()> draw_windows) {
    return std::make_unique<ImGuiOverlay>(window, std::move(draw_windows));
}

}  // namespace showcase
