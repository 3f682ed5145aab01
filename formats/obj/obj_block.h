#pragma once

#include <functional>

#include <sprite3d/core/worker_pool.h>

#include "formats/obj/obj_geometry.h"
#include "formats/text/line_reader.h"

namespace s3d::detail {

/// A batch of lines of an OBJ file, in which ordinary vertex and face lines have been parsed into numbers. That needs
/// nothing from earlier lines, so workers can do it. Lines that are unusual or wrong stay text, for `ObjParser`.
struct ObjBlock {
    enum class Kind : std::uint8_t { Positions, Uvs, Normals, Faces, Text };

    /// Consecutive lines of one kind.
    struct Run {
        Kind kind;
        std::uint32_t lines;
        std::size_t start;  ///< An offset into `text`.
    };

    /// Fills the other members from `text`, which must hold lines from `LineReader::nextLines` and then `padding`
    /// zeros.
    void scan();

    /// The lines in `text`, without the zero padding after them.
    [[nodiscard]] std::string_view lines() const { return std::string_view(text).substr(0, text.size() - padding); }

    /// The number parsers read several bytes at once, and so look beyond the end of the last line.
    static constexpr std::size_t padding = 32;

    std::string text;
    std::vector<Run> runs;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec2> uvs;  ///< V is flipped already, since OBJ counts it from the bottom.
    std::vector<glm::vec3> normals;
    std::vector<ObjCorner> corners;
    std::vector<std::uint32_t> faceSizes;  ///< The number of `corners` in each face.
};

/// Calls `use` for each scanned block in file order, one at a time, though not always on this thread. `workers` may be
/// null.
void forEachObjBlock(LineReader& lines, WorkerPool* workers, const std::function<void(const ObjBlock&)>& use);

}  // namespace s3d::detail
