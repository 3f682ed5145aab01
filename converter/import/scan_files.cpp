#include "import/scan_files.h"

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/text/words.h"
#include "import/source_tree.h"

namespace s3d::detail {
namespace {

void warnOfPlyElement(std::string_view element, ModelData& model) {
    if (element == "vertex" || element == "face" || element == "material") return;
    warnOfLoss(model, element == "tristrips" ? "its triangle strips are not read whole; export plain faces"
                                             : fmt::format("its {} elements are left out", quote(element)));
}

void warnOfPlyFaceProperty(std::string_view property, ModelData& model) {
    if (property == "texcoord") {
        warnOfLoss(model,
                   "it has a UV for each corner (texcoord), and each vertex gets only one of them, so the texture is "
                   "wrong along its seams; export OBJ or glTF");
    } else if (property == "red" || property == "diffuse_red") {
        warnOfLoss(model, "the colours of its faces are left out; those of vertices are read");
    }
}

}  // namespace

std::string fixPlyHeader(std::span<const std::byte> bytes, ModelData& model) {
    std::string_view rest = asText(bytes);
    std::string header;
    std::string texture;
    std::string_view element;
    bool isBinary = false;
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
        std::string_view line = rest.substr(0, end);
        rest.remove_prefix(end + 1);
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        Words words(line);
        const std::string_view keyword = words.next();
        const std::string_view second = words.next();
        if (keyword == "end_header") {
            // Assimp drops a line feed after the header, even one that is the first byte of binary data.
            return header.append(isBinary ? "end_header\r\n" : "end_header\n").append(rest);
        }
        // Assimp loses its place at a comment inside an element, so only the comment that names the texture is kept.
        if (keyword == "comment" && toLower(second) == "texturefile") {
            if (!texture.empty()) warnOfLoss(model, "it has several textures (texnumber); all faces get the first");
            if (texture.empty()) texture = fmt::format("comment TextureFile {}\n", words.rest());
            if (!header.empty() && element.empty() && !header.ends_with(texture)) header += texture;
        }
        if (keyword.empty() || keyword == "comment" || keyword == "obj_info") continue;
        if (keyword == "format") isBinary = second != "ascii";
        if (keyword == "element") element = second;
        if (keyword == "element" && words.next() != "0") warnOfPlyElement(element, model);
        if (keyword == "property" && element == "face")
            warnOfPlyFaceProperty(line.substr(line.find_last_of(" \t") + 1), model);
        header.append(line).append("\n");
    }
    return {};
}

/// Materialise Magics marks its files with "COLOR=", and clears the top bit of a facet that has its own colour. Assimp
/// reads that bit the other way round.
void warnOfStlColors(std::span<const std::byte> bytes, ModelData& model) {
    constexpr std::size_t titleSize = 80;
    constexpr std::size_t facetSize = 50;
    if (asText(bytes).substr(0, titleSize).find("COLOR=") == std::string_view::npos) return;
    for (std::size_t end = titleSize + 4 + facetSize; end <= bytes.size(); end += facetSize) {
        const auto high = std::to_integer<unsigned>(bytes[end - 1]);
        if (high >= 0x80 || (high == 0 && bytes[end - 2] == std::byte{0})) continue;
        return warnOfLoss(model, "the colours of its facets are left out; all get the colour in its header");
    }
}

}  // namespace s3d::detail
