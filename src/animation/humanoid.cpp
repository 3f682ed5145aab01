#include "animation/humanoid.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/text.h"
#include "formats/model/node_names.h"

namespace s3d::detail {
namespace {

struct BoneSpelling {
    std::string_view word;
    BodyPart part;
    int segment = 0;
};

constexpr auto boneSpellings = std::to_array<BoneSpelling>({
    {"hips", BodyPart::Hips},         {"pelvis", BodyPart::Hips},       {"spine", BodyPart::Spine},
    {"spine01", BodyPart::Spine},     {"abdomen", BodyPart::Spine},     {"spine1", BodyPart::Spine, 1},
    {"spine02", BodyPart::Spine, 1},  {"chest", BodyPart::Spine, 1},    {"torso", BodyPart::Spine, 1},
    {"spine2", BodyPart::Spine, 2},   {"spine03", BodyPart::Spine, 2},  {"upperchest", BodyPart::Spine, 2},
    {"neck", BodyPart::Neck},         {"neck01", BodyPart::Neck},       {"head", BodyPart::Head},
    {"shoulder", BodyPart::Shoulder}, {"clavicle", BodyPart::Shoulder}, {"arm", BodyPart::UpperArm},
    {"upperarm", BodyPart::UpperArm}, {"forearm", BodyPart::LowerArm},  {"lowerarm", BodyPart::LowerArm},
    {"hand", BodyPart::Hand},         {"upleg", BodyPart::UpperLeg},    {"upperleg", BodyPart::UpperLeg},
    {"thigh", BodyPart::UpperLeg},    {"leg", BodyPart::LowerLeg},      {"lowerleg", BodyPart::LowerLeg},
    {"calf", BodyPart::LowerLeg},     {"shin", BodyPart::LowerLeg},     {"foot", BodyPart::Foot},
    {"toebase", BodyPart::Toes},      {"toes", BodyPart::Toes},         {"toe", BodyPart::Toes},
    {"toe0", BodyPart::Toes},         {"ball", BodyPart::Toes},
});

/// True for words such as "bip01" and "mixamorig1", which start every name of their rigs.
bool isRigPrefix(std::string_view word) {
    const std::string_view letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
    return letters == "bip" || letters == "mixamorig";
}

/// The name in lower case, without separators, the rig's prefix and the side. The side is stored in `side`.
std::string bareBoneName(std::string_view name, BodySide& side) {
    const std::string lower = toLower(withoutNamespace(name));
    std::string bare;
    for (std::size_t start = 0; start < lower.size();) {
        const std::size_t end = std::min(lower.find_first_of(" ._-", start), lower.size());
        const std::string_view word = std::string_view(lower).substr(start, end - start);
        if (word == "l" || word == "r") {
            side = word == "l" ? BodySide::Left : BodySide::Right;
        } else if (!isRigPrefix(word)) {
            bare += word;
        }
        start = end + 1;
    }
    // Some exporters drop the colon after Mixamo's prefix.
    if (constexpr std::string_view prefix = "mixamorig"; bare.starts_with(prefix)) bare.erase(0, prefix.size());
    for (const auto& [word, meaning] :
         {std::pair<std::string_view, BodySide>("left", BodySide::Left), {"right", BodySide::Right}}) {
        if (!bare.starts_with(word) && !bare.ends_with(word)) continue;
        bare.erase(bare.starts_with(word) ? 0 : bare.size() - word.size(), word.size());
        side = meaning;
    }
    return bare;
}

/// Recognises finger bones. For example, "handindex2", "indexintermediate", "index02" and "finger11" name the same
/// bone.
HumanoidBone fingerBoneOf(std::string_view bare, BodySide side) {
    constexpr std::array<std::array<std::string_view, 3>, 5> fingers{{{"thumb", "thumb", "finger0"},
                                                                      {"index", "index", "finger1"},
                                                                      {"middle", "middle", "finger2"},
                                                                      {"ring", "ring", "finger3"},
                                                                      {"pinky", "little", "finger4"}}};
    constexpr std::array<std::array<std::string_view, 4>, 3> segments{
        {{"1", "01", "proximal", ""}, {"2", "02", "intermediate", "1"}, {"3", "03", "distal", "2"}}};
    if (bare.starts_with("hand")) bare.remove_prefix(4);
    for (std::size_t finger = 0; finger < fingers.size(); ++finger) {
        for (const std::string_view word : fingers[finger]) {
            for (std::size_t segment = 0; bare.starts_with(word) && segment < segments.size(); ++segment) {
                // The last ending of each segment is Biped's, whose names start with "finger".
                const std::span endings = word.starts_with("finger") ? std::span(segments[segment]).subspan(3, 1)
                                                                     : std::span(segments[segment]).subspan(0, 3);
                if (std::ranges::count(endings, bare.substr(word.size())) > 0)
                    return {BodyPart::Finger, side, static_cast<int>(finger), static_cast<int>(segment)};
            }
        }
    }
    return {};
}

}  // namespace

HumanoidBone humanoidBoneOf(std::string_view name) {
    BodySide side = BodySide::Middle;
    const std::string bare = bareBoneName(name, side);
    for (const BoneSpelling& spelling : boneSpellings) {
        const bool hasSides = spelling.part >= BodyPart::Shoulder;
        if (spelling.word == bare && hasSides == (side != BodySide::Middle))
            return {.part = spelling.part, .side = side, .segment = spelling.segment};
    }
    return side == BodySide::Middle ? HumanoidBone() : fingerBoneOf(bare, side);
}

}  // namespace s3d::detail
