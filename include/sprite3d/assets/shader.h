#pragma once

#include <map>
#include <variant>

#include <sprite3d/assets/texture.h>

namespace s3d {

namespace detail {
class InstanceUniforms;
}

/// Custom GLSL code that colours a mesh or a sprite, moves a mesh's vertices, or filters the screen.
///
/// The library still does the skinning, instancing, lighting, shadows, fog and fading. The source has no `#version`,
/// keeps to what GLSL 3.30 and GLSL ES 3.00 share, and must not declare names that start with `s3d`. The source defines
/// one or both of these functions:
///
///     vec4 surfaceColor(Surface surface)
///     void moveVertex(inout Vertex vertex)
///
/// `surfaceColor` returns sRGB with straight alpha, and `Material::alphaMode` says what that alpha does. A source with
/// `moveVertex` is compiled for both stages, so code that only a fragment shader may have, such as `discard`, must
/// stand within `#ifndef VERTEX_STAGE`. The manual's page "Light, shadow and materials" describes `Surface` and
/// `Vertex`. The shader of a `ScreenEffect` defines `vec4 screenColor(vec2 uv)` instead.
///
/// Each renderer compiles a shader when it first draws or prepares it, and throws an `Error` with the line of any
/// mistake. A shader is immutable, and may be used from any thread.
class Shader : public std::enable_shared_from_this<Shader> {
public:
    /// Makes a shader from GLSL source, which is not compiled yet. `name` labels messages.
    [[nodiscard]] static std::shared_ptr<const Shader> create(std::string source, std::string name = "shader") {
        return std::shared_ptr<const Shader>(new Shader(std::move(source), std::move(name)));
    }

    /// The GLSL source that `create` was given.
    [[nodiscard]] const std::string& source() const { return source_; }
    /// The label that messages give for the shader.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    friend struct detail::AssetAccess;

    Shader(std::string source, std::string name);

    std::string source_;
    std::string name_;
    bool movesVertices_;
    bool colorsSurfaces_;
    std::shared_ptr<const detail::InstanceUniforms> instanceUniforms_;
};

/// The value of a uniform in a custom `Shader`. An `int` also sets a `bool`. A texture sets a `sampler2D`, or a
/// `samplerCube` if the texture is a cube map, and is sampled with straight alpha.
using Uniform = std::variant<float, int, glm::vec2, glm::vec3, glm::vec4, glm::mat4, std::shared_ptr<const Texture>>;

/// The values of a custom shader's uniforms by name, such as "time" or "stops[2]". A uniform without a value is 0, or a
/// white texture.
using Uniforms = std::map<std::string, Uniform, std::less<>>;

}  // namespace s3d
