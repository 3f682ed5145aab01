#include "gui/gui.h"

#include <bit>

namespace s3d::viewer {
namespace {

void setStyle(ImGuiStyle& style) {
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 8};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.ScrollbarSize = 11;

    const auto paint = [&style](glm::vec4 color, std::initializer_list<ImGuiCol> indices) {
        for (const ImGuiCol index : indices) style.Colors[index] = toImGui(color);
    };
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::muted, {ImGuiCol_TextDisabled});
    paint(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(glm::mix(palette::panel, palette::field, 0.4f), {ImGuiCol_MenuBarBg, ImGuiCol_PopupBg});
    paint(palette::field,
          {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TitleBgActive, ImGuiCol_Tab});
    paint(glm::mix(palette::field, palette::chosen, 0.5f),
          {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    paint(palette::chosen,
          {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_TabHovered});
#if IMGUI_VERSION_NUM >= 19090
    paint(palette::chosen, {ImGuiCol_TabSelected});
#else
    paint(palette::chosen, {ImGuiCol_TabActive});
#endif
    paint(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    paint({glm::vec3(palette::accent), 0.6f}, {ImGuiCol_SliderGrab});
    paint({0, 0, 0, 0.45f}, {ImGuiCol_ModalWindowDimBg});
}

/// The ImGui id of an index into `textures_`. Ids start at 1, since to ImGui 0 is no texture.
ImTextureID idOfIndex(std::uintptr_t index) {
    return std::bit_cast<ImTextureID>(index + 1);
}

/// Passes on the keys that editing a text needs.
void passKeys(ImGuiIO& io, const Input& input) {
    constexpr std::array<std::pair<ImGuiKey, Key>, 12> keys{{{ImGuiKey_LeftArrow, Key::Left},
                                                             {ImGuiKey_RightArrow, Key::Right},
                                                             {ImGuiKey_Home, Key::Home},
                                                             {ImGuiKey_End, Key::End},
                                                             {ImGuiKey_Delete, Key::Delete},
                                                             {ImGuiKey_Backspace, Key::Backspace},
                                                             {ImGuiKey_Enter, Key::Enter},
                                                             {ImGuiKey_Escape, Key::Escape},
                                                             {ImGuiKey_A, Key::A},
                                                             {ImGuiKey_C, Key::C},
                                                             {ImGuiKey_V, Key::V},
                                                             {ImGuiKey_X, Key::X}}};
    const auto held = [&input](Key key) { return input.isDown(key) || input.wasPressed(key); };
#if IMGUI_VERSION_NUM >= 18900
    for (const auto& [theirs, ours] : keys) io.AddKeyEvent(theirs, held(ours));
    io.AddKeyEvent(ImGuiMod_Ctrl, held(Key::Control));
    io.AddKeyEvent(ImGuiMod_Shift, held(Key::Shift));
#else
    for (const auto& [theirs, ours] : keys) {
        io.KeyMap[theirs] = static_cast<int>(ours);
        io.KeysDown[static_cast<int>(ours)] = held(ours);
    }
    io.KeyCtrl = held(Key::Control);
    io.KeyShift = held(Key::Shift);
#endif
    io.AddInputCharactersUTF8(input.text.c_str());
}

}  // namespace

Gui::Gui(Scene& scene) : context_(ImGui::CreateContext()), layer_(scene.addLayer(Layer::Front)) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    setStyle(ImGui::GetStyle());
    setTouchSized(false);
}

void Gui::setTouchSized(bool touchSized) {
    ImGui::SetCurrentContext(context_);
    ImGui::GetStyle().FramePadding = touchSized ? ImVec2(10, 8) : ImVec2(7, 3);
    ImGui::GetStyle().ItemSpacing = touchSized ? ImVec2(8, 13) : ImVec2(7, 5);
}

Gui::~Gui() {
    layer_->removeFromParent();
    ImGui::DestroyContext(context_);
}

void Gui::beginFrame(const Input& input, const Screen& screen, double seconds) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    pixelRatio_ = screen.pixelRatio;
    textures_.resize(1);
    if (lacksGlyphs()) {
        textures_[0] = Texture::create(typeface_.bake(*io.Fonts, pixelRatio_));
        io.Fonts->SetTexID(idOfIndex(0));
    }
    io.FontGlobalScale = 1 / pixelRatio_;
    io.DisplaySize = {screen.size.x / pixelRatio_, screen.size.y / pixelRatio_};
    io.DeltaTime = std::max(static_cast<float>(seconds), 1.0f / 240);

    io.MousePos = {input.mousePosition.x / pixelRatio_, io.DisplaySize.y - input.mousePosition.y / pixelRatio_};
    for (const MouseButton button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle})
        io.MouseDown[static_cast<int>(button)] = input.isDown(button) || input.wasPressed(button);
    io.MouseWheel = input.scroll;
    enterIsDown_ = input.isDown(Key::Enter) || input.wasPressed(Key::Enter);
    passKeys(io, input);
    ImGui::NewFrame();
}

ImTextureID Gui::idOf(const std::shared_ptr<const Texture>& texture) {
    textures_.push_back(texture);
    return idOfIndex(textures_.size() - 1);
}

Canvas& Gui::nextCanvas(const ImVec4& clip) {
    if (canvasesUsed_ == layer_->children().size()) {
        const auto added = layer_->addChild(Node::create());
        added->setClipsChildren(true);
        added->addChild(Canvas::create());
    }
    Node& window = *layer_->children()[canvasesUsed_++];
    const glm::vec2 origin(clip.x, ImGui::GetIO().DisplaySize.y - clip.w);
    window.setVisible(true);
    window.setPosition(origin.x, origin.y);
    window.setContentSize({clip.z - clip.x, clip.w - clip.y});
    auto& canvas = static_cast<Canvas&>(*window.children()[0]);
    canvas.setPosition(-origin.x, -origin.y);
    return canvas;
}

void Gui::endFrame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    clear();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            vertices_.clear();
            for (const ImDrawIdx corner : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + corner];
                const ImVec4 color = ImGui::ColorConvertU32ToFloat4(vertex.col);
                vertices_.push_back({{vertex.pos.x, data.DisplaySize.y - vertex.pos.y, 0},
                                     {vertex.uv.x, vertex.uv.y},
                                     {color.x, color.y, color.z, color.w}});
            }
            const auto texture = std::bit_cast<std::uintptr_t>(command.GetTexID()) - 1;
            Canvas& canvas = nextCanvas(command.ClipRect);
            canvas.setFilter(texture == 0 ? Filter::Linear : Filter::NearestMipmap);
            canvas.drawTriangles(vertices_, textures_.at(texture));
        }
    }
}

void Gui::clear() {
    canvasesUsed_ = 0;
    for (const auto& window : layer_->children()) {
        window->setVisible(false);
        static_cast<Canvas&>(*window->children()[0]).clear();
    }
}

}  // namespace s3d::viewer
