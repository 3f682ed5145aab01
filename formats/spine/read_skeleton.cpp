#include "formats/spine/read_skeleton.h"

#include "core/path.h"
#include "core/text.h"
#include "formats/spine/skeleton_builder.h"
#include "formats/text/decode_text.h"
#include "formats/text/gbk_warning.h"
#include "formats/text/whole_file.h"
#include "formats/text/words.h"

namespace s3d::detail::spine {
namespace {

constexpr std::string_view whatIsRead = "JSON exports of Spine 3.3 to 3.8 and 4.0 to 4.2 are read";

bool startsLikeObject(std::string_view text) {
    const std::string_view start = Words(text).rest();
    return start.starts_with('{') || start.starts_with("//") || start.starts_with("/*");
}

/// A binary skeleton starts with a hash and then its version, as a text whose first byte is its length + 1.
std::optional<std::string> versionOfBinary(std::span<const std::byte> bytes) {
    const std::string_view head = asText(bytes).substr(0, 64);
    for (std::size_t at = 1; at + 5 < head.size(); ++at) {
        const std::size_t length = static_cast<unsigned char>(head[at]);
        if (length < 6 || length > 8 || at + length > head.size()) continue;
        const std::string_view text = head.substr(at + 1, length - 1);
        if (text[1] == '.' && text[3] == '.' && text.find_first_not_of("0123456789.") == std::string_view::npos)
            return std::string(text);
    }
    return std::nullopt;
}

bool isNamedAsBinary(std::string_view name) {
    const std::string lower = toLower(name);
    return lower.ends_with(".skel") || lower.ends_with(".skel.bytes");
}

void readVersion(const JsonValue& root, SkeletonBuilder& builder) {
    const std::optional header = root.find("skeleton");
    const std::optional stated = header ? header->find("spine") : std::nullopt;
    const std::string& text = builder.data.version = stated ? stated->string() : "";
    for (const int known : {33, 34, 35, 36, 37, 38, 40, 41, 42}) {
        const std::string start = fmt::format("{}.{}", known / 10, known % 10);
        if (text.substr(0, text.find_first_not_of("0123456789", 2)) == start) builder.version = known;
    }
    if (builder.version != 0) return;
    throw Error(ErrorCode::Unsupported, builder.document.locate(stated.value_or(root).offset()),
                fmt::format("{}; {}", stated ? "an export of Spine " + quote(text) : "it states no version of Spine",
                            whatIsRead));
}

/// Up to 3.4, and in DragonBones' exports, a bone has two flags in place of a mode.
Inheritance inheritanceOf(const JsonValue& bone) {
    const bool turns = flagIn(bone, "inheritRotation", true);
    const bool scales = flagIn(bone, "inheritScale", true);
    if (!turns) return scales ? Inheritance::NoRotationOrReflection : Inheritance::OnlyTranslation;
    return scales ? inheritanceIn(bone, bone.find("inherit") ? "inherit" : "transform") : Inheritance::NoScale;
}

void readBones(const JsonValue& root, SkeletonBuilder& builder) {
    std::vector<std::size_t> depths;
    for (const JsonValue& bone : root.listOf("bones")) {
        const auto index = static_cast<std::uint32_t>(depths.size());
        const std::optional parentName = bone.find("parent");
        const std::uint32_t parent = parentName ? builder.bones.find(*parentName) : noIndex;
        depths.push_back(parentName ? depths[parent] + 1 : 1);
        builder.checkLimit(bone, "bones", depths.size(), "nodes", builder.limits.nodes);
        builder.checkLimit(bone, "depth in the tree", depths.back(), "depth", builder.limits.depth);

        const auto angle = [&bone](std::string_view key) { return glm::radians(numberIn(bone, key)); };
        const std::uint32_t channels =
            builder.addChannels(ChannelKind::Number, index, {numberIn(bone, "x"), numberIn(bone, "y")});
        builder.addChannels(ChannelKind::Angle, index, {angle("rotation")});
        builder.addChannels(
            ChannelKind::Number, index,
            {numberIn(bone, "scaleX", 1), numberIn(bone, "scaleY", 1), angle("shearX"), angle("shearY")});
        builder.addChannels(ChannelKind::Switch, index, {static_cast<float>(inheritanceOf(bone))});
        builder.data.bones.push_back(
            {bone["name"].string(), parent, channels, numberIn(bone, "length"), flagIn(bone, "skin")});
        builder.bones.add(builder.data.bones.back().name, bone);
    }
}

void readSlots(const JsonValue& root, SkeletonBuilder& builder) {
    for (const JsonValue& slot : root.listOf("slots")) {
        const auto index = static_cast<std::uint32_t>(builder.data.slots.size());
        builder.checkLimit(slot, "slots", builder.data.slots.size() + 1, "nodes", builder.limits.nodes);
        const std::uint32_t bone = builder.bones.find(slot["bone"]);
        const glm::vec4 light = colorIn(slot, "color");
        const glm::vec4 dark = colorIn(slot, "dark", glm::vec4(0));
        builder.data.slots.push_back(
            {slot["name"].string(), bone,
             builder.addChannels(ChannelKind::Number, bone,
                                 {light.r, light.g, light.b, light.a, dark.r, dark.g, dark.b}),
             static_cast<BlendMode>(choiceIn(slot, "blend", {"normal", "additive", "multiply", "screen"})),
             slot.find("dark").has_value()});
        builder.slots.add(builder.data.slots.back().name, slot);
        const std::optional shown = slot.find("attachment");
        builder.addChannels(ChannelKind::Switch, bone,
                            {shown ? static_cast<float>(builder.keyOf(index, shown->string())) : switchedOff});
    }
}

/// Gives each slot without attachments a nameless key, so that a game can put a part into a slot that the artist left
/// empty.
void giveEmptySlotsAKey(SkeletonBuilder& builder) {
    for (std::uint32_t i = 0; i < builder.data.slots.size(); ++i) {
        const Slot& slot = builder.data.slots[i];
        if (slot.keys.empty())
            builder.data.restValues[slot.channels + SlotChannel::Key] = static_cast<float>(builder.keyOf(i, ""));
    }
}

void warnOfGarbledSkeletonNames(SkeletonData& data) {
    std::vector<std::string_view> names;
    const auto addNamesOf = [&names](const auto& records) {
        for (const auto& record : records) names.emplace_back(record.name);
    };
    addNamesOf(data.bones);
    addNamesOf(data.slots);
    addNamesOf(data.keys);
    addNamesOf(data.skins);
    addNamesOf(data.constraints);
    addNamesOf(data.clips);
    warnOfGbkAsLatin1(names, data.file, data.warnings);
}

}  // namespace

SkeletonData readSkeleton(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    checkWholeFile(bytes, name, "a Spine skeleton", limits);
    std::string text = decodeText(bytes);
    if (const std::optional version = versionOfBinary(bytes); version || !startsLikeObject(text)) {
        const std::string found = version                 ? "a binary skeleton of Spine " + *version
                                  : isNamedAsBinary(name) ? "a binary skeleton"
                                                          : "not a JSON skeleton";
        throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 0},
                    fmt::format("{}; {}", found, whatIsRead));
    }
    const JsonDocument document(std::move(text), name, limits);
    const JsonValue root = document.root();
    SkeletonBuilder builder{.document = document, .limits = limits};
    builder.data.file = name;
    readVersion(root, builder);
    builder.addChannels(ChannelKind::Switch, 0, {switchedOff});
    readBones(root, builder);
    readSlots(root, builder);
    readConstraints(root, builder);
    readSkins(root, builder);
    readClips(root, builder);
    giveEmptySlotsAKey(builder);
    if (!systemConvertsGbk()) warnOfGarbledSkeletonNames(builder.data);
    return std::move(builder.data);
}

bool looksLikeSkeleton(std::span<const std::byte> head, std::string_view name) {
    if (isNamedAsBinary(name)) return true;
    const std::string text = decodeText(head);
    if (!startsLikeObject(text)) return false;
    // The Spine editor writes "skeleton" first. Other tools may start with "bones" or "slots".
    const std::size_t open = text.find('"', text.find('{'));
    if (open == std::string::npos) return false;
    const std::string_view first = std::string_view(text).substr(open + 1, text.find('"', open + 1) - open - 1);
    if (first == "skeleton" || first == "bones" || first == "slots") return true;
    // A tool that sorts members starts with "animations". That is an object in a skeleton, and an array in c3t and
    // glTF.
    const std::size_t value = text.find_first_of("[{", open);
    return first == "animations" && value != std::string::npos && text[value] == '{';
}

}  // namespace s3d::detail::spine
