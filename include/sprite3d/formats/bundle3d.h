#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// A c3b or c3t file of any version, with what only these formats have. For the model alone, `readModel` will do.
struct Bundle3D {
    /// An entry of a c3b file's table of sections.
    struct Reference {
        std::string id{};
        std::uint32_t type = 0;    ///< 2 nodes, 3 clips, 16 materials, 34 meshes, 36 skin, 77 morphs.
        std::uint32_t offset = 0;  ///< From the start of the file; 0 if the section is absent.
    };

    ModelData model{};
    std::vector<Reference> references{};  ///< Empty for c3t.

    /// As `readModel`, for c3b and c3t only.
    [[nodiscard]] static Bundle3D read(std::string_view path, const ReadOptions& options = {});
    [[nodiscard]] static Bundle3D read(std::span<const std::byte> bytes, std::string_view name,
                                       const ReadOptions& options = {});
};

}  // namespace s3d
