#include <sprite3d/formats/placement.h>

#include <algorithm>
#include <utility>

#include "core/path.h"
#include "formats/c3/c3_vocabulary.h"
#include "formats/c3/cocos_placement.h"
#include "formats/model/node_transforms.h"

namespace s3d {
namespace {

bool isSkinned(const NodeData& node) {
    return std::ranges::any_of(node.parts, [](const NodePartData& part) { return !part.bones.empty(); });
}

/// Files up to 0.6 were made for a loader that ignored the transforms of skinned nodes, and all transforms if there is
/// only one root.
void resetTransforms(std::vector<NodeData>& nodes) {
    const bool oneRoot = std::ranges::count(nodes, noIndex, &NodeData::parent) == 1;
    for (NodeData& node : nodes) {
        if (oneRoot || isSkinned(node)) node.transform = glm::mat4(1);
    }
}

/// Names each part after its node, because placement may move the part to another node.
void nameParts(std::vector<NodeData>& nodes) {
    // Every part gets a copy of the name, so a hostile file could multiply a long one.
    constexpr std::size_t longestName = 1024;
    for (NodeData& node : nodes) {
        for (NodePartData& part : node.parts) {
            if (part.name.empty() && node.name.size() <= longestName) {
                part.name = node.name.substr(0, node.name.find(detail::holderSuffix));
            }
        }
    }
}

/// Games' files were made to look right in cocos2d-x, which never reads the stored UV transforms, and loads a TGA
/// upside down.
void sampleTexturesAsCocos(std::vector<MaterialData>& materials) {
    for (MaterialData& material : materials) {
        for (TextureData& texture : material.textures) {
            const bool flipped = detail::extensionOf(texture.file) == ".tga";
            texture.uvOffset = {0, flipped ? 1 : 0};
            texture.uvScale = {1, flipped ? -1 : 1};
        }
    }
}

/// Keeps one rule of cocos2d-x on which games rely: the track of a lone skinned root moves the whole model.
void letLoneSkinMoveModel(std::vector<NodeData>& nodes) {
    const auto isSceneRoot = [](const NodeData& node) { return node.parent == noIndex && !node.bone; };
    if (std::ranges::count_if(nodes, isSceneRoot) != 1) return;
    NodeData& root = *std::ranges::find_if(nodes, isSceneRoot);
    if (!isSkinned(root) || root.name.empty()) return;
    std::string name = std::exchange(root.name, {});
    detail::insertRoot(nodes, std::move(name));
}

/// Binds the bones that name no node to an added node that never moves.
void pinMissingBones(std::vector<NodeData>& nodes) {
    const auto pin = static_cast<std::uint32_t>(nodes.size());
    bool needed = false;
    for (NodeData& node : nodes) {
        for (NodePartData& part : node.parts) {
            for (SkinBone& bone : part.bones) {
                if (bone.node != noIndex) continue;
                bone = {.node = pin};
                needed = true;
            }
        }
    }
    if (needed) nodes.emplace_back();
}

}  // namespace

ModelData place(ModelData model, Placement placement) {
    if (model.placed) return model;
    const std::optional version = detail::parseC3Version(model.version, model.format);
    if (version && *version < detail::C3Version::KeptTransforms) resetTransforms(model.nodes);
    nameParts(model.nodes);
    sampleTexturesAsCocos(model.materials);
    if (placement == Placement::Cocos) {
        model.nodes = detail::placeAsCocos(std::move(model.nodes));
    } else {
        letLoneSkinMoveModel(model.nodes);
        pinMissingBones(model.nodes);
    }
    model.placed = true;
    return model;
}

}  // namespace s3d
