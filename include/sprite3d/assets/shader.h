#pragma once

#include <map>
#include <variant>

#include <sprite3d/assets/texture.h>

namespace s3d {

namespace detail {
class InstanceUniforms;
}

/// A function in GLSL that gives a mesh or a sprite its colour. Skinning, instancing, light, shadow, fog and fading
/// stay the library's. Its source has no `#version`, keeps to what GLSL 3.30 and GLSL ES 3.00 share, and defines
///
///     vec4 surfaceColor(Surface surface)
///
/// which returns sRGB and straight alpha; the material's `alphaMode` says what that alpha does. `Surface` is described
/// in docs/rendering.md. Names that start with `s3d` are the library's.
///
/// It may also, or instead, define `void moveVertex(inout Vertex vertex)`. Such a source is compiled for both stages,
/// so what only a fragment may do, such as `discard`, must stand within `#ifndef VERTEX_STAGE`. The shader of a
/// `ScreenEffect` defines `vec4 screenColor(vec2 uv)`.
///
/// Each renderer compiles it when it first draws or prepares it, and throws an `Error` that has the line if it cannot.
class Shader : public std::enable_shared_from_this<Shader> {
public:
    /// `name` labels messages.
    [[nodiscard]] static std::shared_ptr<const Shader> create(std::string source, std::string name = "shader") {
        return std::shared_ptr<const Shader>(new Shader(std::move(source), std::move(name)));
    }

    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    /// True if its source defines `moveVertex`.
    [[nodiscard]] bool movesVertices() const { return movesVertices_; }
    /// False if it only does that.
    [[nodiscard]] bool colorsSurfaces() const { return colorsSurfaces_; }

private:
    friend struct detail::AssetAccess;

    Shader(std::string source, std::string name);

    std::string source_;
    std::string name_;
    bool movesVertices_;
    bool colorsSurfaces_;
    std::shared_ptr<const detail::InstanceUniforms> instanceUniforms_;
};

/// An `int` also sets a `bool`. A texture sets a `sampler2D`, or a `samplerCube` if it is a cube map; it is sampled as
/// `Material::uniformSamplers` says, with straight alpha.
using Uniform = std::variant<float, int, glm::vec2, glm::vec3, glm::vec4, glm::mat4, std::shared_ptr<const Texture>>;

/// By name: "time", or "stops[2]". One that is not given is 0, or a white texture.
using Uniforms = std::map<std::string, Uniform, std::less<>>;

}  // namespace s3d
