#pragma once

#include <sprite3d/formats/read_model.h>

namespace s3d {

/// A c3b or c3t file of any version, with its table of sections. To read only the model, use `readModel`.
struct Bundle3D {
    /// An entry of a c3b file's table of sections.
    struct Reference {
        std::string id{};  ///< The section's name in the file.
        /// The section's kind: 2 nodes, 3 clips, 16 materials, 34 meshes, 36 skin, 77 morph targets.
        std::uint32_t type = 0;
        std::uint32_t offset = 0;  ///< Bytes from the start of the file; 0 if the section is absent.
    };

    ModelData model{};                    ///< The file's content, as `readModel` returns it.
    std::vector<Reference> references{};  ///< The table of sections of a c3b file; empty for c3t.

    /// Reads a c3b or c3t file.
    /// @throws Error as `readModel` does, and for a model of any other format.
    [[nodiscard]] static Bundle3D read(std::string_view path, const ReadOptions& options = {});
    /// Reads a c3b or c3t file from memory. `name` labels messages and is never opened.
    /// @throws Error as `readModel` does, and for a model of any other format.
    [[nodiscard]] static Bundle3D read(std::span<const std::byte> bytes, std::string_view name,
                                       const ReadOptions& options = {});
};

}  // namespace s3d
