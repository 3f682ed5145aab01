#include "formats/plist/sheet_frame.h"

#include "core/diagnostics.h"

namespace s3d::detail {
namespace {

/// A frame as every format describes it.
struct StoredFrame {
    glm::vec2 position{0};
    glm::vec2 size{0};
    bool rotated = false;
    glm::vec2 centreOffset{0};  // From the centre of the untrimmed picture to that of the stored part, with Y up.
    glm::vec2 sourceSize{0};    // 0 if the file does not say.
};

std::optional<glm::vec2> findPair(const PlistValue& frame, std::string_view key) {
    const std::optional<PlistValue> member = frame.find(key);
    if (!member) return std::nullopt;
    const std::vector<float> values = member->numbers(2);
    return glm::vec2(values[0], values[1]);
}

bool hasFlag(const PlistValue& frame, std::string_view key) {
    const std::optional<PlistValue> member = frame.find(key);
    return member && member->boolean();
}

StoredFrame readFormat0(const PlistValue& frame) {
    const auto orZero = [&](std::string_view key) {
        const std::optional<PlistValue> member = frame.find(key);
        return member ? member->number() : 0.0f;
    };
    return {.position = {frame["x"].number(), frame["y"].number()},
            .size = {frame["width"].number(), frame["height"].number()},
            .centreOffset = {orZero("offsetX"), orZero("offsetY")},
            // Early versions of Zwoptex wrote negative sizes.
            .sourceSize = {std::abs(orZero("originalWidth")), std::abs(orZero("originalHeight"))}};
}

StoredFrame readFormat1Or2(const PlistValue& frame) {
    const std::vector<float> rectangle = frame["frame"].numbers(4);
    return {.position = {rectangle[0], rectangle[1]},
            .size = {rectangle[2], rectangle[3]},
            .rotated = hasFlag(frame, "rotated"),
            .centreOffset = findPair(frame, "offset").value_or(glm::vec2(0)),
            .sourceSize = findPair(frame, "sourceSize").value_or(glm::vec2(0))};
}

StoredFrame readFormat3(const PlistValue& frame) {
    const std::vector<float> rectangle = frame["textureRect"].numbers(4);
    return {.position = {rectangle[0], rectangle[1]},
            // Zwoptex turns the rectangle of a rotated frame and TexturePacker does not; spriteSize is upright in both.
            .size = findPair(frame, "spriteSize").value_or(glm::vec2(rectangle[2], rectangle[3])),
            .rotated = hasFlag(frame, "textureRotated"),
            .centreOffset = findPair(frame, "spriteOffset").value_or(glm::vec2(0)),
            .sourceSize = findPair(frame, "spriteSourceSize").value_or(glm::vec2(0))};
}

FrameLayout layoutOfStored(const StoredFrame& stored) {
    const glm::vec2 sourceSize = stored.sourceSize.x > 0 && stored.sourceSize.y > 0 ? stored.sourceSize : stored.size;
    return {.position = stored.position,
            .size = stored.size,
            .rotated = stored.rotated,
            .sourceSize = sourceSize,
            .trimOffset = (sourceSize - stored.size) / 2.0f + stored.centreOffset * glm::vec2(1, -1)};
}

}  // namespace

int formatOfFrame(const PlistValue& frame) {
    if (frame.find("textureRect")) return 3;
    if (frame.find("rotated")) return 2;
    return frame.find("frame") ? 1 : 0;
}

SheetFrameData readSheetFrame(const PlistValue& frame, SheetData& sheet) {
    const auto read = sheet.format == 0 ? readFormat0 : sheet.format == 3 ? readFormat3 : readFormat1Or2;
    const StoredFrame stored = read(frame);
    for (const glm::vec2 pair : {stored.size, stored.sourceSize}) {
        if (pair.x < 0 || pair.y < 0) frame.fail("a size is negative");
    }

    SheetFrameData result{.name = frame.key(), .layout = layoutOfStored(stored), .anchor = findPair(frame, "anchor")};
    if (const std::optional<PlistValue> aliases = frame.find("aliases")) {
        for (const PlistValue& alias : aliases->elements()) result.aliases.push_back(alias.string());
    }
    if (frame.find("triangles")) {
        addWarning(sheet.warnings, WarningCode::Unsupported, frame.location(),
                   fmt::format("{}: its polygon is not used, so parts of its neighbours may show", quote(result.name)));
    }
    return result;
}

}  // namespace s3d::detail
