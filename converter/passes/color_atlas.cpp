#include "passes/color_atlas.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "core/srgb.h"
#include "passes/mesh_edit.h"
#include "passes/morph_edit.h"
#include "passes/texture_editor.h"

namespace s3d::detail {
namespace {

/// The longest side that every phone's GPU takes.
constexpr std::uint32_t longestAtlasSide = 4096;

/// A triangle's corners lie on the centres of the cell's top left, top right and bottom left texels.
struct AtlasCell {
    std::array<Pixel, 3> colors;
    std::array<glm::vec2, 3> uvs;
    std::uint32_t side = 1;  ///< A power of two.
    glm::uvec2 origin{0};
};

/// The side of a triangle's cell: 1 for a plain colour, 4 for a gradient, and more if the source texture has more
/// detail there.
std::uint32_t sideNeededBy(const AtlasCell& cell, glm::vec2 sourceSize) {
    float texels = cell.colors[0] == cell.colors[1] && cell.colors[0] == cell.colors[2] ? 0 : 3;
    for (const std::size_t corner : {1U, 2U})
        texels = std::max(texels, glm::length((cell.uvs[corner] - cell.uvs[0]) * sourceSize));
    return std::bit_ceil(static_cast<std::uint32_t>(std::ceil(std::min(texels, float{longestAtlasSide}))));
}

std::uint64_t areaOfCells(std::span<const AtlasCell> cells) {
    std::uint64_t area = 0;
    for (const AtlasCell& cell : cells) area += std::uint64_t{cell.side} * cell.side;
    return area;
}

/// Squares whose sides are powers of two fill a Z-order curve without gaps, if the largest come first.
glm::uvec2 packCells(std::span<AtlasCell> cells) {
    std::vector<AtlasCell*> bySize;
    bySize.reserve(cells.size());
    for (AtlasCell& cell : cells) bySize.push_back(&cell);
    std::ranges::stable_sort(bySize, std::greater(), &AtlasCell::side);
    std::uint32_t along = 0;
    glm::uvec2 size(1);
    for (AtlasCell* cell : bySize) {
        for (unsigned bit = 0; bit < 32; ++bit)
            cell->origin[static_cast<int>(bit % 2)] |= (along >> bit & 1U) << (bit / 2);
        along += cell->side * cell->side;
        size = glm::max(size, cell->origin + cell->side);
    }
    return {std::bit_ceil(size.x), std::bit_ceil(size.y)};
}

/// The half of the cell outside the triangle is painted too, since filtering reaches into it.
void paintCell(const AtlasCell& cell, const AtlasSource& source, Image& atlas) {
    const float step = 1 / std::max(static_cast<float>(cell.side) - 1, 1.0f);
    for (std::uint32_t y = 0; y < cell.side; ++y) {
        for (std::uint32_t x = 0; x < cell.side; ++x) {
            const glm::vec2 fraction = glm::vec2(x, y) * step;
            const auto blend = [fraction](auto first, auto second, auto third) {
                return first + (second - first) * fraction.x + (third - first) * fraction.y;
            };
            const glm::vec4 color =
                glm::max(blend(glm::vec4(cell.colors[0]), glm::vec4(cell.colors[1]), glm::vec4(cell.colors[2])), 0.0f) /
                255.0f;
            const glm::vec4 texel =
                sampleImage(source.image, blend(cell.uvs[0], cell.uvs[1], cell.uvs[2]), source.wrapU, source.wrapV);
            const glm::ivec2 at(cell.origin + glm::uvec2(x, y));
            atlas.at(at.x, at.y) = toPixel(
                {linearToSrgb(srgbToLinear(glm::vec3(color)) * srgbToLinear(glm::vec3(texel))), color.a * texel.a});
        }
    }
}

class AtlasLayout {
public:
    explicit AtlasLayout(const Image& source)
        : sourceSize_(source.size),
          sourceIsPlain_(std::ranges::count(source.pixels, source.pixels.front()) == std::ssize(source.pixels)) {}

    /// Returns the cell of each triangle. Triangles with the same colours and UVs share a cell.
    std::vector<std::size_t> add(const MeshData& mesh) {
        const VertexView<glm::vec4> colors(mesh, Attribute::Color);
        const VertexView<glm::vec2> uvs(mesh, Attribute::TexCoord0);
        const bool hasColors = mesh.offsetOf(Attribute::Color).has_value();
        const bool usesUvs = !sourceIsPlain_ && mesh.offsetOf(Attribute::TexCoord0);
        const std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
        std::vector<std::size_t> cellIndices;
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            AtlasCell cell{};
            std::array<std::uint32_t, 9> key{};
            for (std::size_t i = 0; i < 3; ++i) {
                cell.colors[i] = hasColors ? toPixel(colors[indices[first + i]]) : Pixel(255);
                cell.uvs[i] = usesUvs ? uvs[indices[first + i]] : glm::vec2(0);
                std::memcpy(&key[3 * i], &cell.colors[i], sizeof(Pixel));
                std::memcpy(&key[3 * i + 1], &cell.uvs[i], sizeof(glm::vec2));
            }
            cell.side = sideNeededBy(cell, sourceSize_);
            const auto [entry, isNew] = cellsByKey_.try_emplace(key, cells.size());
            if (isNew) cells.push_back(cell);
            cellIndices.push_back(entry->second);
        }
        return cellIndices;
    }

    std::vector<AtlasCell> cells;

private:
    glm::vec2 sourceSize_;
    bool sourceIsPlain_;
    std::map<std::array<std::uint32_t, 9>, std::size_t> cellsByKey_;
};

void mapOntoCells(MeshData& mesh, std::span<const std::size_t> cellIndices, std::span<const AtlasCell> cells,
                  glm::vec2 size) {
    removeAttributes(mesh, {Attribute::Color});
    addAttributes(mesh, {Attribute::TexCoord0});
    std::vector<std::uint32_t>& indices = mesh.parts[0].indices;
    const std::vector<float> shared = std::exchange(mesh.vertices, {});
    const std::size_t stride = mesh.stride();
    for (const std::uint32_t index : indices) {
        const std::span vertex = std::span(shared).subspan(index * stride, stride);
        mesh.vertices.insert(mesh.vertices.end(), vertex.begin(), vertex.end());
    }
    mesh.morphOffsets = gatherOffsets(mesh.morphOffsets, indices);
    std::iota(indices.begin(), indices.end(), 0);

    const VertexWriter<glm::vec2> uvs(mesh, Attribute::TexCoord0);
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
        const AtlasCell& cell = cells[cellIndices[corner / 3]];
        const glm::uvec2 texel = cell.origin + glm::uvec2(corner % 3 == 1, corner % 3 == 2) * (cell.side - 1);
        uvs.set(corner, (glm::vec2(texel) + 0.5f) / size);
    }
    weldVertices(mesh);
}

}  // namespace

std::optional<ColorAtlas> bakeVertexColors(std::span<MeshData* const> meshes, const AtlasSource& source) {
    constexpr std::uint64_t mostTexels = std::uint64_t{longestAtlasSide} * longestAtlasSide;
    AtlasLayout layout(source.image);
    std::vector<std::vector<std::size_t>> cellIndices;
    cellIndices.reserve(meshes.size());
    for (const MeshData* mesh : meshes) cellIndices.push_back(layout.add(*mesh));
    if (layout.cells.size() > mostTexels / 4) return std::nullopt;

    float detail = 1;
    for (; areaOfCells(layout.cells) > mostTexels; detail /= 2) {
        for (AtlasCell& cell : layout.cells) cell.side = cell.side > 2 ? cell.side / 2 : cell.side;
    }
    ColorAtlas atlas{Image::filled(packCells(layout.cells), Pixel(255)), detail};
    for (const AtlasCell& cell : layout.cells) paintCell(cell, source, atlas.image);
    for (std::size_t i = 0; i < meshes.size(); ++i)
        mapOntoCells(*meshes[i], cellIndices[i], layout.cells, atlas.image.size);
    return atlas;
}

}  // namespace s3d::detail
