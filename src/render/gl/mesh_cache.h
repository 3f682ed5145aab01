#pragma once

#include <map>

#include <sprite3d/assets/model.h>

#include "render/gl/state_cache.h"

namespace s3d::detail {

/// The GL copies of meshes, shared by all sprites of a model.
class MeshCache {
public:
    MeshCache(const Gl& gl, StateCache& state) : gl_(&gl), state_(&state) {}

    /// Uploads the mesh if it is new, and draws a part of it with the current program. Returns the triangles drawn.
    std::size_t draw(const Model& model, std::uint32_t mesh, std::uint32_t part, std::uint32_t instances);
    /// Frees the copies of models that are gone. Call it before each frame, since their addresses may be used again.
    void freeUnused();

    [[nodiscard]] std::size_t size() const { return copies_.size(); }

private:
    struct Copy {
        std::weak_ptr<const Model> source;
        GlVertexArray vertexArray;
        GlBuffer vertices;
        GlBuffer indices;
        bool shortIndices;
        std::vector<std::size_t> firstIndexOfPart{};
    };

    [[nodiscard]] Copy upload(const Model& model, const MeshData& mesh) const;
    void setAbsentAttributes(const MeshData& mesh) const;

    const Gl* gl_;
    StateCache* state_;
    std::map<const MeshData*, Copy> copies_;
};

}  // namespace s3d::detail
