#include "render/gl/mesh_cache.h"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "render/hull_directions.h"

namespace s3d::detail {
namespace {

struct ShaderInput {
    Attribute attribute;
    /// The constant to use if the mesh lacks the attribute. Empty for attributes that every mesh drawn with them has.
    std::optional<float> whenAbsent;
    /// The feature of the variants that read the attribute; empty if all variants do.
    std::optional<Feature> readWith{};
};

/// The inputs of mesh.vert.glsl, indexed by location.
constexpr std::array<ShaderInput, 11> shaderInputs{{{Attribute::Position, {}},
                                                    {Attribute::Normal, 0.0f},
                                                    {Attribute::Color, 1.0f},
                                                    {Attribute::TexCoord0, 0.0f},
                                                    {Attribute::BlendWeight, {}},
                                                    {Attribute::BlendIndex, {}},
                                                    {Attribute::Tangent, 0.0f, Feature::HasTangents},
                                                    {Attribute::Binormal, 0.0f, Feature::HasTangents},
                                                    {Attribute::TexCoord1, 0.0f, Feature::AllUvs},
                                                    {Attribute::TexCoord2, 0.0f, Feature::AllUvs},
                                                    {Attribute::TexCoord3, 0.0f, Feature::AllUvs}}};
constexpr GLuint hullLocation = shaderInputs.size();

/// The edges of a list of triangles, as two indices each. An edge that triangles share is listed once.
std::vector<std::uint32_t> edgesOf(std::span<const std::uint32_t> corners) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    edges.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        edges.emplace_back(std::minmax(corners[i], corners[i % 3 == 2 ? i - 2 : i + 1]));
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    std::vector<std::uint32_t> ends;
    for (const auto& [from, to] : edges) ends.insert(ends.end(), {from, to});
    return ends;
}

template <typename Index>
std::vector<std::size_t> uploadIndices(const Gl& gl, const MeshData& mesh, bool wireframe) {
    std::vector<std::size_t> starts{0};
    std::vector<Index> indices;
    for (const MeshPartData& part : mesh.parts) {
        for (const std::uint32_t index : wireframe ? edgesOf(part.indices) : part.indices)
            indices.push_back(static_cast<Index>(index));
        starts.push_back(indices.size());
    }
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(Index)), indices.data(),
                  GL_STATIC_DRAW);
    return starts;
}

}  // namespace

std::size_t MeshCache::draw(const MeshDraw& draw, const ShaderKey& key, std::uint32_t instances) {
    const bool wireframe = draw.material->values.wireframe;
    const Elements& elements = bind(draw);
    // The constants are set for each draw, because GL 3.3 leaves one undefined once a draw has read that input from an
    // array.
    for (unsigned left = elements.absentInputs; left != 0; left &= left - 1) {
        const auto location = static_cast<GLuint>(std::countr_zero(left));
        const auto& [attribute, value, readWith] = shaderInputs[location];
        if (value && (!readWith || key.has(*readWith))) gl_->VertexAttrib4f(location, *value, *value, *value, *value);
    }
    const std::uint32_t part = draw.submesh->source->part;
    const std::size_t first = elements.starts[part];
    const std::size_t count = elements.starts[part + 1] - first;
    gl_->DrawElementsInstanced(wireframe ? GL_LINES : GL_TRIANGLES, static_cast<GLsizei>(count),
                               elements.indexSize == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                               bufferOffset(first * elements.indexSize), static_cast<GLsizei>(instances));
    return (wireframe ? draw.mesh().parts[part].indices.size() : count) / 3 * instances;
}

void MeshCache::freeUnused() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.source.expired(); });
}

std::size_t MeshCache::bytes() const {
    std::size_t sum = 0;
    for (const auto& [mesh, copy] : copies_) sum += copy.bytes;
    return sum;
}

const MeshCache::Elements& MeshCache::bind(const MeshDraw& draw) {
    const Gl& gl = *gl_;
    const Model& model = *draw.model;
    const MeshData& mesh = draw.mesh();
    const bool wireframe = draw.material->values.wireframe;
    auto found = copies_.find(&mesh);
    if (found == copies_.end()) {
        gl.checkIndexRange(mesh.vertexCount(), "a mesh has", model.data().file);
        Copy copy{model.weak_from_this(), GlBuffer(gl), mesh.vertices.size() * sizeof(float)};
        gl.BindBuffer(GL_ARRAY_BUFFER, copy.vertices.name());
        gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(copy.bytes), mesh.vertices.data(), GL_STATIC_DRAW);
        gl.checkMemory(model.data().file);
        if (!mesh.morphOffsets.empty()) {
            copy.morphs.emplace(gl, *state_, mesh, model.data().file);
            copy.bytes += copy.morphs->bytes();
        }
        found = copies_.emplace(&mesh, std::move(copy)).first;
    }
    Copy& copy = found->second;
    std::optional<Elements>& elements = wireframe ? copy.lines : copy.triangles;
    if (!elements) {
        Elements made = makeElements(mesh, copy.vertices, wireframe);
        gl.checkMemory(model.data().file);
        copy.bytes += made.starts.back() * made.indexSize;
        elements = std::move(made);
        ++uploads_;
    }
    if (copy.morphs) copy.morphs->bind(*state_);
    state_->bindVertexArray(elements->vertexArray.name());
    if (draw.state.isOutline && !elements->hull) addHull(draw, copy, *elements);
    return *elements;
}

void MeshCache::addHull(const MeshDraw& draw, Copy& copy, Elements& elements) const {
    const Gl& gl = *gl_;
    const std::vector<glm::vec3> directions = hullDirectionsOf(draw.mesh());
    const std::size_t bytes = std::span(directions).size_bytes();
    GlBuffer buffer(gl);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer.name());
    gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), directions.data(), GL_STATIC_DRAW);
    gl.checkMemory(draw.model->data().file);
    gl.EnableVertexAttribArray(hullLocation);
    gl.VertexAttribPointer(hullLocation, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    elements.hull = std::move(buffer);
    copy.bytes += bytes;
}

MeshCache::Elements MeshCache::makeElements(const MeshData& mesh, const GlBuffer& vertices, bool wireframe) const {
    const Gl& gl = *gl_;
    // Index 65,535 would restart the primitive on ES.
    const bool isShort = mesh.vertexCount() <= 0xFFFF;
    Elements elements{GlVertexArray(gl), GlBuffer(gl), isShort ? 2U : 4U};
    state_->bindVertexArray(elements.vertexArray.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, vertices.name());
    for (GLuint location = 0; location < shaderInputs.size(); ++location) {
        const Attribute attribute = shaderInputs[location].attribute;
        const std::optional offset = mesh.offsetOf(attribute);
        if (!offset) {
            elements.absentInputs |= 1U << location;
            continue;
        }
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribPointer(location, static_cast<GLint>(componentCount(attribute)), GL_FLOAT, GL_FALSE,
                               static_cast<GLsizei>(mesh.stride() * sizeof(float)),
                               bufferOffset(*offset * sizeof(float)));
    }
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, elements.indices.name());
    elements.starts =
        isShort ? uploadIndices<std::uint16_t>(gl, mesh, wireframe) : uploadIndices<std::uint32_t>(gl, mesh, wireframe);
    return elements;
}

}  // namespace s3d::detail
