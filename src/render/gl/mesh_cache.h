#pragma once

#include <unordered_map>

#include "render/gl/morph_texture.h"
#include "render/gl/shader_key.h"

namespace s3d::detail {

/// The GL copies of meshes, shared by all sprites of a model.
class MeshCache {
public:
    MeshCache(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {}

    /// Uploads the draw's mesh, unless it is uploaded already.
    void prepare(const MeshDraw& draw) { bind(draw); }
    /// Draws instances of a submesh with the current program, whose key is `key`, and uploads the mesh first if
    /// necessary. Returns the number of triangles drawn.
    std::size_t draw(const MeshDraw& draw, const ShaderKey& key, std::uint32_t instances);
    /// Frees the copies of destroyed models. Call this before each frame, since a new model may reuse an address.
    void freeUnused();

    [[nodiscard]] std::size_t size() const { return copies_.size(); }
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t uploads() const { return uploads_; }

private:
    /// The index buffer and vertex array for the triangles, or the lines, of all parts of a mesh.
    struct Elements {
        GlVertexArray vertexArray;
        GlBuffer indices;
        std::size_t indexSize;
        unsigned absentInputs = 0;  // One bit for each input of the vertex shader for which the mesh has no attribute.
        std::vector<std::size_t> starts{};  // The first index of each part, followed by the end of the last part.
        std::optional<GlBuffer> hull{};     // The directions of `hullDirectionsOf`, uploaded for the first outline.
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
    /// Uploads the outline's hull directions, and adds them to the bound vertex array.
    void addHull(const MeshDraw& draw, Copy& copy, Elements& elements) const;
    [[nodiscard]] Elements makeElements(const MeshData& mesh, const GlBuffer& vertices, bool wireframe) const;

    const Gl* gl_;
    StateCache* state_;
    std::unordered_map<const MeshData*, Copy> copies_;
    std::size_t uploads_ = 0;
};

}  // namespace s3d::detail
