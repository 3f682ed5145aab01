#pragma once

#include <functional>

#include <sprite3d/core/worker_pool.h>

#include "formats/obj/obj_geometry.h"
#include "formats/text/line_reader.h"

namespace s3d::detail {

/// Some lines of an OBJ file, of which the plain ones are already numbers. That needs nothing from earlier lines, so
/// workers can do it. All that is unusual or wrong stays text, for the parser to judge.
struct ObjBlock {
    enum class Kind : std::uint8_t { Positions, Uvs, Normals, Faces, Text };

    /// Lines of one kind that follow each other.
    struct Run {
        Kind kind;
        std::uint32_t lines;
        std::size_t start;  ///< In `text`.
    };

    /// Fills the rest from whole lines.
    void scan();

    /// Lines, and after them zeros that belong to none.
    [[nodiscard]] std::string_view lines() const { return std::string_view(text).substr(0, text.size() - padding); }

    static constexpr std::size_t padding = 32;

    std::string text;
    std::vector<Run> runs;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
    std::vector<ObjCorner> corners;
    std::vector<std::uint32_t> faceSizes;
};

/// Calls `use` with one scanned block after the other, though not always on this thread. `workers` may be null.
void forEachObjBlock(LineReader& lines, WorkerPool* workers, const std::function<void(const ObjBlock&)>& use);

}  // namespace s3d::detail
