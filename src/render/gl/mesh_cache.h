#pragma once

#include <unordered_map>

#include "render/gl/morph_texture.h"
#include "render/gl/shader_key.h"

namespace s3d::detail {

/// The GL copies of meshes, shared by all sprites of a model.
class MeshCache {
public:
    MeshCache(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {}

    /// Uploads the mesh if it is new.
    void prepare(const MeshDraw& draw) { bind(draw); }
    /// The same, and draws a part of it with the current program, whose key is given. Returns the triangles drawn.
    std::size_t draw(const MeshDraw& draw, const ShaderKey& key, std::uint32_t instances);
    /// Frees the copies of models that are gone. Call it before each frame, since their addresses may be used again.
    void freeUnused();

    [[nodiscard]] std::size_t size() const { return copies_.size(); }
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t uploads() const { return uploads_; }

private:
    /// The triangles or the lines of all parts.
    struct Elements {
        GlVertexArray vertexArray;
        GlBuffer indices;
        std::size_t indexSize;
        unsigned absentInputs = 0;  // A bit for each location of the vertex shader that the mesh has no attribute for.
        std::vector<std::size_t> starts{};  // Of each part, and the end of the last.
        std::optional<GlBuffer> hull{};     // Made for the first outline.
    };

    struct Copy {
        std::weak_ptr<const Model> source;
        GlBuffer vertices;
        std::size_t bytes;
        std::optional<Elements> triangles{};
        std::optional<Elements> lines{};  // For wireframes, since ES has no polygon mode.
        std::optional<MorphTexture> morphs{};
    };

    const Elements& bind(const MeshDraw& draw);
    /// To the bound vertex array.
    void addHull(const MeshDraw& draw, Copy& copy, Elements& elements) const;
    [[nodiscard]] Elements makeElements(const MeshData& mesh, const GlBuffer& vertices, bool wireframe) const;

    const Gl* gl_;
    StateCache* state_;
    std::unordered_map<const MeshData*, Copy> copies_;
    std::size_t uploads_ = 0;
};

}  // namespace s3d::detail
