#include "render/gl/mesh_cache.h"

namespace s3d::detail {
namespace {

struct ShaderInput {
    Attribute attribute;
    float whenAbsent;
};

/// By their locations in mesh.vert.glsl.
constexpr std::array<ShaderInput, 6> shaderInputs{{{Attribute::Position, 0},
                                                   {Attribute::Normal, 0},
                                                   {Attribute::Color, 1},
                                                   {Attribute::TexCoord0, 0},
                                                   {Attribute::BlendWeight, 0},
                                                   {Attribute::BlendIndex, 0}}};

/// Returns where each part starts.
template <typename Index>
std::vector<std::size_t> uploadIndices(const Gl& gl, const MeshData& mesh) {
    std::vector<std::size_t> starts;
    std::vector<Index> indices;
    for (const MeshPartData& part : mesh.parts) {
        starts.push_back(indices.size());
        for (const std::uint32_t index : part.indices) indices.push_back(static_cast<Index>(index));
    }
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(Index)), indices.data(),
                  GL_STATIC_DRAW);
    return starts;
}

}  // namespace

std::size_t MeshCache::draw(const Model& model, std::uint32_t mesh, std::uint32_t part, std::uint32_t instances) {
    const MeshData& data = model.data().meshes[mesh];
    auto found = copies_.find(&data);
    if (found == copies_.end()) found = copies_.emplace(&data, upload(model, data)).first;
    const Copy& copy = found->second;

    state_->bindVertexArray(copy.vertexArray.name());
    setAbsentAttributes(data);
    const std::size_t count = data.parts[part].indices.size();
    gl_->DrawElementsInstanced(
        GL_TRIANGLES, static_cast<GLsizei>(count), copy.shortIndices ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
        bufferOffset(copy.firstIndexOfPart[part] * (copy.shortIndices ? 2 : 4)), static_cast<GLsizei>(instances));
    return count / 3 * instances;
}

/// For each draw: GL 3.3 leaves such a constant undefined once a draw has read that input from an array.
void MeshCache::setAbsentAttributes(const MeshData& mesh) const {
    constexpr GLuint optionalInputsEnd = 4;  // Only skinned variants read the last two, and their meshes have them.
    for (GLuint location = 1; location < optionalInputsEnd; ++location) {
        const auto [attribute, value] = shaderInputs[location];
        if (!mesh.offsetOf(attribute)) gl_->VertexAttrib4f(location, value, value, value, value);
    }
}

void MeshCache::freeUnused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.source.expired(); });
}

MeshCache::Copy MeshCache::upload(const Model& model, const MeshData& mesh) const {
    const Gl& gl = *gl_;
    // Index 65,535 would restart the primitive on ES.
    Copy copy{model.weak_from_this(), GlVertexArray(gl), GlBuffer(gl), GlBuffer(gl), mesh.vertexCount() <= 0xFFFF};
    state_->bindVertexArray(copy.vertexArray.name());

    gl.BindBuffer(GL_ARRAY_BUFFER, copy.vertices.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices.size() * sizeof(float)), mesh.vertices.data(),
                  GL_STATIC_DRAW);
    for (GLuint location = 0; location < shaderInputs.size(); ++location) {
        const Attribute attribute = shaderInputs[location].attribute;
        const std::optional offset = mesh.offsetOf(attribute);
        if (!offset) continue;
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribPointer(location, static_cast<GLint>(componentCount(attribute)), GL_FLOAT, GL_FALSE,
                               static_cast<GLsizei>(mesh.stride() * sizeof(float)),
                               bufferOffset(*offset * sizeof(float)));
    }

    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy.indices.name());
    copy.firstIndexOfPart =
        copy.shortIndices ? uploadIndices<std::uint16_t>(gl, mesh) : uploadIndices<std::uint32_t>(gl, mesh);
    gl.checkMemory(model.data().file);
    return copy;
}

}  // namespace s3d::detail
