#pragma once

#include <vector>

#include <sprite3d/assets/shader.h>

namespace s3d::detail {

/// The uniforms of a custom shader that can be per-instance data, so that copies which differ in them share a draw
/// call. For meshes, their declarations become plain globals, which each stage fills in before it calls the shader.
///
/// They are the single numbers, vectors and matrices that are declared plainly and outside any `#if`. All others stay
/// uniforms, which is always right, and only costs draw calls.
class InstanceUniforms {
public:
    explicit InstanceUniforms(const std::string& source);

    /// The shader's source with the same lines, in which these are globals.
    [[nodiscard]] const std::string& source() const { return source_; }
    /// The GLSL of `void s3dLoadUniforms(int firstTexel)`, which follows that source.
    [[nodiscard]] std::string loader() const;
    /// No fewer than the shader has.
    [[nodiscard]] std::size_t samplerCount() const { return samplerCount_; }
    [[nodiscard]] bool contains(std::string_view name) const;

    /// Fills `texels` with the values for that loader. It leaves them empty if there are no such uniforms, or if one
    /// is given a value of another type or an integer that a float cannot hold.
    void pack(const Uniforms& values, std::vector<glm::vec4>& texels) const;

private:
    struct Entry {
        std::string name;
        std::size_t type;  // In the table of types.
        std::size_t firstTexel;
    };

    std::string source_;
    std::vector<Entry> entries_;
    std::size_t texelCount_ = 0;
    std::size_t samplerCount_ = 0;
};

}  // namespace s3d::detail
