#include "formats/plist/plist_file.h"

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/decode_text.h"
#include "formats/text/whole_file.h"
#include "formats/text/words.h"

namespace s3d::detail {
namespace {

std::string decodePlist(std::span<const std::byte> bytes, std::string_view name, const Limits& limits) {
    checkWholeFile(bytes, name, "a property list", limits);
    if (asText(bytes).starts_with("bplist")) {
        throw Error(ErrorCode::Unsupported, {.file = std::string(name), .offset = 0},
                    "a binary property list; only XML is read (plutil -convert xml1 converts it)");
    }
    std::string text = decodeText(bytes);
    if (!Words(text).rest().starts_with('<')) {
        throw Error(ErrorCode::Unsupported, {.file = std::string(name), .line = 1}, "not an XML property list");
    }
    return text;
}

}  // namespace

PlistFile::PlistFile(std::span<const std::byte> bytes, std::string_view name, const Limits& limits)
    : document_(decodePlist(bytes, name, limits), name) {
    if (const std::string_view root = document_.root().name(); root != "plist")
        refuse(fmt::format("not a property list: the XML's root is {}, not 'plist'", quote(root)));
}

void PlistFile::refuse(std::string cause) const {
    throw Error(ErrorCode::Unsupported, document_.locate(document_.root()), std::move(cause));
}

bool looksLikeParticles(std::span<const std::byte> head) {
    const std::string text = decodeText(head);
    // An embedded texture may push all other keys past the head.
    return text.find(">maxParticles<") != std::string::npos ||
           (text.find(">textureImageData<") != std::string::npos && text.find(">frames<") == std::string::npos);
}

}  // namespace s3d::detail
