// Dear ImGui without a window. It reads the text back from the triangles, so a test sees what a person
// would, and works it with the mouse and keys.
#pragma once

#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <imgui.h>

class Screen {
public:
    explicit Screen(std::function<void()> draw) : draw_{std::move(draw)} {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {1000, 800};
        io.Fonts->Build();
        settle();
    }

    Screen(const Screen&) = delete;
    ~Screen() { ImGui::DestroyContext(); }

    // Spaces draw nothing, so they do not count.
    [[nodiscard]] bool shows(const std::string& text) const { return find(text) != std::string::npos; }

    void click(const std::string& text) { click_at(place_of(text)); }

    // At the height of `text`, and at `x`.
    void click_beside(const std::string& text, float x) { click_at({x, place_of(text).y}); }

    // Double-clicks a value and types over it.
    void retype(const std::string& shown, const char* typed) {
        const ImVec2 place = place_of(shown);
        press(place);
        press(place);
        ImGui::GetIO().AddInputCharactersUTF8(typed);
        settle();
        click_at({990, 790});
    }

    void drag(const std::string& text, int pixels) {
        ImGuiIO& io = ImGui::GetIO();
        io.MousePos = place_of(text);
        frame();
        io.MouseDown[0] = true;
        for (int moved = 0; moved <= std::abs(pixels); moved += 10) {
            frame();
            io.MousePos.x += pixels < 0 ? -10.0F : 10.0F;
        }
        io.MouseDown[0] = false;
        settle();
    }

    void scroll(const std::string& text, float notches) {
        ImGui::GetIO().MousePos = place_of(text);
        frame();
        ImGui::GetIO().MouseWheel = -notches;
        settle();
    }

    // Also long enough that the next click is not a double one.
    void settle() {
        frame(1);
        frame();
        frame();
    }

private:
    [[nodiscard]] std::size_t find(std::string text) const {
        std::erase(text, ' ');
        return letters_.find(text);
    }

    [[nodiscard]] ImVec2 place_of(const std::string& text) const {
        if (!shows(text)) {
            throw std::runtime_error{"'" + text + "' is not on the screen: " + letters_};
        }
        return places_[find(text)];
    }

    void click_at(ImVec2 place) {
        press(place);
        settle();
    }

    void press(ImVec2 place) {
        ImGuiIO& io = ImGui::GetIO();
        io.MousePos = place;
        for (const bool down : {false, true, false}) {
            io.MouseDown[0] = down;
            frame();
        }
    }

    void frame(float seconds = 0.01F) {
        ImGui::GetIO().DeltaTime = seconds;
        ImGui::NewFrame();
        draw_();
        ImGui::Render();
        letters_.clear();
        places_.clear();
        const ImDrawData& drawn = *ImGui::GetDrawData();
        for (int list = 0; list < drawn.CmdListsCount; ++list) {
            for (const ImDrawVert& vertex : drawn.CmdLists[list]->VtxBuffer) {
                read(vertex);
            }
        }
    }

    static const ImVector<ImFontGlyph>& glyphs() {
        ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
#if IMGUI_VERSION_NUM >= 19200
        return font.GetFontBaked(font.LegacySize)->Glyphs;
#else
        return font.Glyphs;
#endif
    }

    void read(const ImDrawVert& vertex) {
        for (const ImFontGlyph& glyph : glyphs()) {
            if (glyph.U0 == vertex.uv.x && glyph.V0 == vertex.uv.y && glyph.Visible != 0) {
                letters_.push_back(static_cast<char>(glyph.Codepoint));
                places_.emplace_back(vertex.pos.x + 2, vertex.pos.y + 3);
            }
        }
    }

    std::function<void()> draw_;
    std::string letters_;
    std::vector<ImVec2> places_;
};
