// A model's switches, morph targets, selected node and materials.

#include <fmt/format.h>

#include "exhibits/model_exhibit.h"
#include "gui/gui.h"
#include "gui/palette.h"
#include "numbers.h"
#include "paths.h"

namespace s3d::viewer {
namespace {

std::shared_ptr<const Texture> loadedTexture(const Material& material, TextureUsage usage) {
    switch (usage) {
        case TextureUsage::Diffuse: return material.texture;
        case TextureUsage::Normal:
        case TextureUsage::Bump: return material.normalMap;
        case TextureUsage::Transparency: return material.opacityMap;
        case TextureUsage::Specular:
        case TextureUsage::SpecularColor:
        case TextureUsage::SpecularGlossiness: return material.specularMap;
        case TextureUsage::Emissive: return material.emissiveMap;
        case TextureUsage::Metallic: return material.metallicMap;
        case TextureUsage::Roughness: return material.roughnessMap;
        case TextureUsage::Occlusion: return material.occlusionMap;
        case TextureUsage::SpecularWeight: return material.specularWeightMap;
        case TextureUsage::Clearcoat: return material.clearcoatMap;
        case TextureUsage::ClearcoatRoughness: return material.clearcoatRoughnessMap;
        case TextureUsage::ClearcoatNormal: return material.clearcoatNormalMap;
        case TextureUsage::SheenColor: return material.sheenColorMap;
        case TextureUsage::SheenRoughness: return material.sheenRoughnessMap;
        case TextureUsage::Transmission: return material.transmissionMap;
        case TextureUsage::Thickness: return material.thicknessMap;
        case TextureUsage::Light: return material.lightMap;
        default: return nullptr;
    }
}

/// The height of a list that shows all its choices, up to six.
float heightOfChoices(std::size_t count) {
    return static_cast<float>(std::min<std::size_t>(count, 6)) * ImGui::GetTextLineHeightWithSpacing();
}

void showTexture(Gui& gui, const TextureData& stored, const std::shared_ptr<const Texture>& texture) {
    std::string note = "not used";
    if (texture) {
        gui.preview(texture, nameOf(stored.file));
        ImGui::SameLine();
        note = texture->warning() ? "missing" : fmt::format("{} × {}", texture->size().x, texture->size().y);
    }
    ImGui::BeginGroup();
    gui.text(nameOf(stored.file));
    Gui::hint(fmt::format("{}, {}", toString(stored.usage), note));
    ImGui::EndGroup();
}

}  // namespace

void ModelExhibit::showSelection(Gui& gui, std::size_t joint) const {
    const NodeData& node = nodeAt(joint);
    const glm::mat4 transform = body().jointTransform(joint);
    const auto triple = [](glm::vec3 value) { return shortNumbers(value, ", "); };
    const glm::vec3 scale(glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2]));
    std::vector<Fact> facts{{node.bone ? "Bone" : "Node", labelOf(joint)},
                            {"Position", triple(glm::round(glm::vec3(transform[3]) * 1e4f) / 1e4f + 0.0f)},
                            {"Scale", triple(scale)}};
    for (const NodePartData& part : std::span(node.parts).first(std::min<std::size_t>(node.parts.size(), 16))) {
        facts.push_back({"Material", part.material == noIndex ? "none" : model_->data().materials[part.material].id});
        if (!part.bones.empty()) facts.push_back({"Skinned to", fmt::format("{} bones", part.bones.size())});
    }
    gui.table(facts);
}

void ModelExhibit::showMaterials(Gui& gui) const {
    const std::vector<MaterialData>& materials = model_->data().materials;
    for (std::uint32_t i = 0; i < materials.size(); ++i) {
        const Material& material = model_->material(i);
        Gui::swatch({material.color, material.opacity});
        gui.text(materials[i].id + (material.alphaMode == AlphaMode::Blend ? " (see-through)" : ""));
        for (const TextureData& stored : materials[i].textures) {
            if (!stored.file.empty()) showTexture(gui, stored, loadedTexture(material, stored.usage));
        }
    }
}

void ModelExhibit::showSwitches(Display& display) {
    const float column = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x / 2;
    int shading = static_cast<int>(display.shading);
    ImGui::SetNextItemWidth(-1);
    ImGui::Combo("##shading", &shading,
                 "Lit\0Unlit\0Normals\0UV checker\0Weights of the selected bone\0"
                 "Base colour\0Metal\0Roughness\0Occlusion\0");
    display.shading = static_cast<Shading>(shading);
    if (display.shading == Shading::Weights) Gui::hint("Click the model or a bone. Red is 1, blue nearly 0.");
    if (display.shading == Shading::Normals) Gui::hint("Red faces +X, green +Y and blue +Z.");
    if (display.shading == Shading::UvChecker) Gui::hint("Red grows to the right, green downwards.");

    ImGui::Checkbox("Skeleton", &display.skeleton);
    ImGui::SameLine(column);
    ImGui::Checkbox("Wireframe", &display.wireframe);
    ImGui::Checkbox("Boxes", &display.boxes);
    ImGui::SameLine(column);
    ImGui::Checkbox("Ground", &display.ground);

    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##crowd", &display.crowd, 1, 2000, display.crowd == 1 ? "1 copy" : "%d copies",
                     ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    showLight(display);
}

void ModelExhibit::showLight(Display& display) const {
    const bool hasEnvironment = display.environment || hasPhysicalMaterials();
    if (!hasEnvironment || !Gui::section("Light")) return;
    const float column = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x / 2;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##exposure", &display.exposureStops, -6, 6, "Exposure %+.1f", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderAngle("##rotation", &display.environmentRotation, -180, 180, "Turned by %.0f",
                       ImGuiSliderFlags_AlwaysClamp);
    bool mapsTones = display.toneMapping == ToneMapping::Neutral;
    ImGui::Checkbox("Tone map", &mapsTones);
    display.toneMapping = mapsTones ? ToneMapping::Neutral : ToneMapping::Off;
    ImGui::SameLine(column);
    ImGui::Checkbox("Sky", &display.sky);
    if (display.environment) {
        if (ImGui::Button("Back to the studio")) display.environment = nullptr;
        return;
    }
    if (!model_->data().lights.empty()) ImGui::Checkbox("The file's lights", &display.fileLights);
    Gui::hint("Drop a .hdr for other light.");
}

void ModelExhibit::showVariants(Gui& gui) {
    const std::vector<std::string>& names = model_->data().materialVariants;
    Gui::list("variants", heightOfChoices(names.size() + 1), names.size() + 1, std::nullopt, [&](std::size_t i) {
        const std::string name = i == 0 ? "" : names[i - 1];
        if (gui.row(i == 0 ? "(default)" : name, name == variant_)) chooseVariant(name);
    });
}

void ModelExhibit::showCameras(Gui& gui) {
    std::vector<std::optional<std::size_t>> choices(1);
    for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
        if (nodeAt(joint).camera != noIndex) choices.emplace_back(joint);
    }
    Gui::list("cameras", heightOfChoices(choices.size()), choices.size(), std::nullopt, [&](std::size_t i) {
        const std::optional joint = choices[i];
        if (gui.row(joint ? labelOf(*joint) : "(orbit)", joint == cameraJoint_)) chooseCamera(joint);
    });
}

void ModelExhibit::showMorphs(Gui& gui) {
    const std::span<const MorphTargetData> targets = model_->morphTargets();
    const float height =
        static_cast<float>(std::min<std::size_t>(targets.size(), 10)) * ImGui::GetTextLineHeightWithSpacing();
    Gui::list("morphs", height, targets.size(), std::nullopt, [&](std::size_t i) {
        float weight = body().morphWeight(i);
        bool held = heldMorphs_.contains(i);
        bool changed = Gui::smallCheckbox("##held", held);
        gui.tip("Held against the clips");
        ImGui::SameLine();
        if (Gui::smallSlider("##weight", weight)) changed = held = true;
        ImGui::SameLine();
        const bool hasNamesake = std::ranges::count(targets, targets[i].name, &MorphTargetData::name) > 1;
        gui.row(targets[i].name + (hasNamesake ? " of " + targets[i].mesh : ""), false);
        if (changed) holdMorph(i, held ? std::optional(weight) : std::nullopt);
    });
}

void ModelExhibit::showDetails(Gui& gui) {
    if (!model_->data().materialVariants.empty() && Gui::section("Variants")) showVariants(gui);
    if (!model_->data().cameras.empty() && Gui::section("Cameras")) showCameras(gui);
    if (!model_->morphTargets().empty() && Gui::section("Morph targets")) showMorphs(gui);
    if (selected_ && Gui::section("Selection")) showSelection(gui, *selected_);
    if (!model_->data().materials.empty() && Gui::section("Materials")) showMaterials(gui);
}

}  // namespace s3d::viewer
