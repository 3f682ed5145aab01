#include <set>

#include <sprite3d/formats/sheet_data.h>

#include "core/diagnostics.h"
#include "core/path.h"
#include "core/text.h"
#include "formats/plist/plist_file.h"
#include "formats/plist/sheet_frame.h"
#include "formats/text/gbk_warning.h"
#include "formats/text/whole_file.h"

namespace s3d {
namespace detail {
namespace {

void readSheetMetadata(const PlistValue& metadata, SheetData& sheet) {
    if (const std::optional<PlistValue> format = metadata.find("format")) {
        const float number = format->number();
        if (number < 0 || number > 3 || number != std::floor(number)) {
            throw Error(ErrorCode::Unsupported, format->location(),
                        fmt::format("a sheet of format {}; formats 0 to 3 are read", number));
        }
        sheet.format = static_cast<int>(number);
    }
    // "realTextureFileName" is the file as it was written; "textureFileName" may lack a suffix such as "-hd".
    for (const std::string_view key : {"realTextureFileName", "textureFileName"}) {
        const std::optional<PlistValue> texture = metadata.find(key);
        if (texture) (sheet.texture.empty() ? sheet.texture : sheet.fallbackTexture) = texture->string();
    }
    if (const std::optional<PlistValue> flag = metadata.find("premultiplyAlpha")) sheet.premultiplied = flag->boolean();
}

void readSheetFrames(std::span<const PlistValue> frames, SheetData& sheet) {
    std::set<std::string> names;
    for (const PlistValue& stored : frames) {
        const auto claim = [&](const std::string& name) {
            if (names.insert(name).second) return;
            addWarning(sheet.warnings, WarningCode::Repaired, stored.location(),
                       fmt::format("the name {} is used more than once", quote(name)));
        };
        const SheetFrameData& frame = sheet.frames.emplace_back(readSheetFrame(stored, sheet));
        claim(frame.name);
        for (const std::string& alias : frame.aliases) claim(alias);
    }
}

void warnOfGarbledFrameNames(SheetData& sheet) {
    std::vector<std::string_view> names{sheet.texture};
    for (const SheetFrameData& frame : sheet.frames) {
        names.emplace_back(frame.name);
        names.insert(names.end(), frame.aliases.begin(), frame.aliases.end());
    }
    warnOfGbkAsLatin1(names, sheet.file, sheet.warnings);
}

}  // namespace
}  // namespace detail

SheetData readSheet(std::string_view path, const ReadOptions& options) {
    return readSheet(detail::readWholeFile(path, options), path, options);
}

SheetData readSheet(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    using namespace detail;
    const PlistFile file(bytes, name, options.limits);
    if (!file.has("frames")) {
        file.refuse(file.has("maxParticles") ? "not a sprite sheet, but a particle system"
                                             : "not a sprite sheet: the property list has no 'frames'");
    }
    const PlistValue top = file.top();
    const std::vector<PlistValue> frames = top["frames"].members();
    if (frames.size() > options.limits.glyphs) {
        throw limitError(top["frames"].location(), "frames", frames.size(), "glyphs", options.limits.glyphs);
    }

    SheetData sheet{.file = std::string(name), .format = frames.empty() ? 0 : formatOfFrame(frames.front())};
    if (const std::optional<PlistValue> metadata = top.find("metadata")) readSheetMetadata(*metadata, sheet);
    if (sheet.texture.empty()) sheet.texture = stemOf(normalizePath(name)) + ".png";
    readSheetFrames(frames, sheet);
    if (!systemConvertsGbk()) warnOfGarbledFrameNames(sheet);
    return sheet;
}

}  // namespace s3d
