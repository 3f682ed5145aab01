#pragma once

#include <functional>
#include <map>

#include <sprite3d/formats/image.h>
#include <sprite3d/formats/material_data.h>

namespace s3d::detail {

/// Empty if the texture was not found, or is of a format that only a GPU decodes.
[[nodiscard]] std::optional<Image> decodeIfPossible(const TextureData& texture, const Limits& limits);

/// The colour at a UV, filtered and wrapped as a GPU does it. From 0 to 1, with straight alpha.
[[nodiscard]] glm::vec4 sampleImage(const Image& image, glm::vec2 uv, Wrap wrapU, Wrap wrapV);
[[nodiscard]] Pixel toPixel(glm::vec4 color);

/// A TGA for cocos2d-x, which loads TGA upside down: the header says that the rows start at the bottom, but they start
/// at the top.
[[nodiscard]] std::vector<std::byte> encodeUpsideDownTga(const Image& image);

/// Makes changed copies of embedded textures. Materials that ask for one change to one image share the result.
class TextureEditor {
public:
    /// `name` is appended to the new file's stem, and must tell this change from any other.
    struct Change {
        std::string name;
        std::function<void(Image&)> apply;
        /// Writes a 32-bit TGA of the picture turned upside down, and not a PNG.
        bool asCocosTga = false;
    };

    explicit TextureEditor(const Limits& limits) : limits_(limits) {}

    /// Returns false, and changes nothing, if the image cannot be decoded.
    bool edit(TextureData& texture, const Change& change);

private:
    using ImageFile = std::shared_ptr<const std::vector<std::byte>>;

    Limits limits_;
    std::map<std::pair<ImageFile, std::string>, ImageFile> results_;
};

/// Multiplies by a colour, in linear light, and by its alpha.
[[nodiscard]] TextureEditor::Change tinting(Pixel tint);

}  // namespace s3d::detail
