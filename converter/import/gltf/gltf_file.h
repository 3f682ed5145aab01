#pragma once

#include <map>

#include <sprite3d/formats/read_model.h>

#include "formats/text/json.h"

namespace s3d::detail {

/// The JSON of a glTF or GLB file, and the numbers that its accessors stand for.
class GltfFile {
public:
    /// All three must outlive it. @throws Error if it is not glTF 2.
    GltfFile(std::span<const std::byte> bytes, const std::string& path, const ReadOptions& options);

    [[nodiscard]] bool isBinary() const { return isBinary_; }
    [[nodiscard]] JsonValue root() const { return document_.root(); }

    /// The element of a top-level array that `number`, found at `place`, refers to. @throws Error if there is none.
    [[nodiscard]] JsonValue element(const std::string& array, double number, JsonValue place) const;
    [[nodiscard]] JsonValue element(const std::string& array, JsonValue number) const {
        return element(array, number.number(), number);
    }

    /// All numbers of an accessor whose elements have that many components. Integers are scaled to 1.
    [[nodiscard]] std::vector<float> readFloats(JsonValue accessorNumber, std::size_t components) const;

private:
    [[nodiscard]] std::string takeChunks(std::span<const std::byte> bytes);
    [[nodiscard]] std::span<const std::byte> buffer(JsonValue number) const;

    const std::string& path_;
    const ReadOptions& options_;
    bool isBinary_;
    std::span<const std::byte> binaryChunk_;
    JsonDocument document_;
    mutable std::map<std::string, std::vector<JsonValue>> arrays_;
    mutable std::map<double, std::vector<std::byte>> buffers_;
};

}  // namespace s3d::detail
