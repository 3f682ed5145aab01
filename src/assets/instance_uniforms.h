#pragma once

#include <vector>

#include <sprite3d/assets/shader.h>

namespace s3d::detail {

/// The uniforms of a custom shader that can be per-instance data, so that copies which differ in them share a draw
/// call. For meshes, their declarations become plain globals, which each stage fills in before it calls the shader.
///
/// A uniform qualifies if it is a scalar, vector or matrix, not an array, and is declared outside any `#if`. All others
/// stay uniforms, which is always correct, and only costs draw calls.
class InstanceUniforms {
public:
    explicit InstanceUniforms(const std::string& source);

    /// The shader's source, with the per-instance uniforms turned into globals. Line numbers are unchanged.
    [[nodiscard]] const std::string& source() const { return source_; }
    /// The GLSL of `void s3dLoadUniforms(int firstTexel)`, to be appended to `source()`.
    [[nodiscard]] std::string loader() const;
    /// An upper bound on the number of samplers that the shader declares.
    [[nodiscard]] std::size_t samplerCount() const { return samplerCount_; }
    [[nodiscard]] bool contains(std::string_view name) const;

    /// Fills `texels` with the values that `s3dLoadUniforms` reads. Leaves `texels` empty if there are no per-instance
    /// uniforms, or if one is given a value of another type or an integer that a float cannot hold.
    void pack(const Uniforms& values, std::vector<glm::vec4>& texels) const;

private:
    struct Entry {
        std::string name;
        std::size_t type;  // An index into `instanceUniformTypes`.
        std::size_t firstTexel;
    };

    std::string source_;
    std::vector<Entry> entries_;
    std::size_t texelCount_ = 0;
    std::size_t samplerCount_ = 0;
};

}  // namespace s3d::detail
