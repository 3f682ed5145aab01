#include "formats/gltf/read_vertices.h"

#include <glm/geometric.hpp>

#include "core/diagnostics.h"
#include "core/srgb.h"
#include "formats/model/influences.h"
#include "formats/model/vertex_view.h"

namespace s3d::detail {
namespace {

/// Attributes are unpacked for this many vertices at a time, so that the interleaved block stays in the cache.
constexpr std::size_t verticesPerBlock = 256;

class VertexReader {
public:
    VertexReader(const GltfVertexRequest& request, GltfFile& file, GltfData& data)
        : request_(request), file_(file), data_(data), attributes_(request.primitive["attributes"]) {}

    GltfVertices run() {
        findAttributes();
        const Limits& limits = file_.options().limits;
        if (count_ > limits.vertices)
            throw limitError(attributes_.location(), "vertices", count_, "vertices", limits.vertices);
        stride_ = result_.mesh.stride();
        file_.charge(count_, (stride_ + 8 * weightSets_.size()) * sizeof(float), attributes_);
        result_.mesh.vertices.reserve(count_ * stride_);
        std::vector<float> block(std::min(count_, verticesPerBlock) * stride_);
        for (std::size_t first = 0; first < count_; first += verticesPerBlock) {
            const std::span floats = std::span(block).first(std::min(verticesPerBlock, count_ - first) * stride_);
            readBlock(first, floats);
            result_.mesh.vertices.insert(result_.mesh.vertices.end(), floats.begin(), floats.end());
        }
        if (request_.targets > 0) readMorphTargets();

        constexpr float noticeableLoss = 0.1f;
        if (largestLoss_ >= noticeableLoss)
            file_.warn(attributes_, "some vertices have more than four weights that matter; the four largest are kept");
        return std::move(result_);
    }

private:
    struct Column {
        Attribute attribute;
        const GltfAccessor* source;
        std::size_t offset;
    };

    struct WeightSet {
        const GltfAccessor* joints;
        const GltfAccessor* weights;
    };

    void requireCount(const GltfAccessor& accessor, JsonValue place) const {
        if (accessor.count != count_)
            place.fail(fmt::format("it has {} elements, and POSITION has {}", accessor.count, count_));
    }

    /// The checked accessor of an attribute, which is marked as used. Null if the primitive lacks the attribute.
    const GltfAccessor* take(const std::string& name, std::size_t components) {
        const std::optional number = attributes_.find(name);
        if (!number) return nullptr;
        taken_.insert(name);
        const bool isPacked = request_.draco != nullptr && request_.draco->attributes.contains(name);
        const GltfAccessor& accessor = isPacked ? request_.draco->attributes.at(name) : data_.accessor(*number);
        if (name != "COLOR_0" || accessor.components != 3) requireComponents(accessor, components, *number);
        if (name == "POSITION") count_ = accessor.count;
        requireCount(accessor, *number);
        return &accessor;
    }

    bool addColumn(Attribute attribute, const GltfAccessor* source) {
        if (source == nullptr) return false;
        columns_.push_back({attribute, source, result_.mesh.stride()});
        result_.mesh.attributes.push_back(attribute);
        return true;
    }

    void findAttributes() {
        std::vector<Attribute>& kept = result_.mesh.attributes;
        addColumn(Attribute::Position, take("POSITION", 3));
        const bool hasNormals = addColumn(Attribute::Normal, take("NORMAL", 3));
        addColumn(Attribute::Color, take("COLOR_0", 4));
        // The specification says to ignore tangents that come without normals.
        if (const GltfAccessor* tangents = take("TANGENT", 4); hasNormals && addColumn(Attribute::Tangent, tangents))
            kept.push_back(Attribute::Binormal);
        for (std::size_t set = 0; set < uvAttributes.size(); ++set)
            addColumn(uvAttributes[set], take(fmt::format("TEXCOORD_{}", set), 2));

        for (std::size_t set = 0; attributes_.find(fmt::format("JOINTS_{}", set)); ++set) {
            file_.charge(set, sizeof(WeightSet), attributes_);
            const WeightSet found{take(fmt::format("JOINTS_{}", set), 4), take(fmt::format("WEIGHTS_{}", set), 4)};
            if (found.weights == nullptr) attributes_.fail(fmt::format("JOINTS_{0} comes without WEIGHTS_{0}", set));
            if (request_.skinned) weightSets_.push_back(found);
        }
        if (!weightSets_.empty()) kept.insert(kept.end(), {Attribute::BlendWeight, Attribute::BlendIndex});

        for (const JsonValue number : attributes_.members()) {
            if (!taken_.contains(number.key()))
                file_.warn(number, fmt::format("the vertex attribute {} is left out", quote(number.key())));
        }
    }

    void readBlock(std::size_t first, std::span<float> floats) {
        for (const auto& [attribute, source, offset] : columns_) {
            source->read(first, floats.size() / stride_, &floats[offset], stride_);
            for (std::size_t at = offset; attribute == Attribute::Color && at < floats.size(); at += stride_) {
                for (std::size_t k = 0; k < 3; ++k) floats[at + k] = linearToSrgb(floats[at + k]);
                if (source->components == 3) floats[at + 3] = 1;
            }
            // The tangent's fourth component, its sign, has been written where the binormal starts.
            for (std::size_t at = offset; attribute == Attribute::Tangent && at < floats.size(); at += stride_) {
                const glm::vec3 normal = glm::make_vec3(&floats[at - offset + 3]);
                const glm::vec3 binormal =
                    glm::cross(normal, glm::make_vec3(&floats[at])) * (floats[at + 3] < 0 ? -1.0f : 1.0f);
                std::memcpy(&floats[at + 3], &binormal, sizeof binormal);
            }
        }
        if (!weightSets_.empty()) readWeights(first, floats);
    }

    void readWeights(std::size_t first, std::span<float> floats) {
        const std::size_t length = floats.size() / stride_;
        const std::size_t sets = weightSets_.size();
        joints_.resize(length * sets);
        weights_.resize(length * sets);
        for (std::size_t set = 0; set < sets; ++set) {
            weightSets_[set].joints->read(first, length, &joints_[set].x, 4 * sets);
            weightSets_[set].weights->read(first, length, &weights_[set].x, 4 * sets);
        }
        for (std::size_t vertex = 0; vertex < length; ++vertex) {
            influences_.clear();
            for (std::size_t at = vertex * sets; at < (vertex + 1) * sets; ++at) {
                for (int k = 0; k < 4; ++k) {
                    if (weights_[at][k] > 0) influences_.push_back({blendIndexOf(joints_[at][k]), weights_[at][k]});
                }
            }
            if (influences_.empty()) influences_.push_back({blendIndexOf(-1), 1});
            std::array<glm::vec4, 2> blend;  // NOLINT(*-member-init): filled at once.
            largestLoss_ = std::max(largestLoss_, storeInfluences(influences_, 4, blend[0], blend[1]));
            std::memcpy(&floats[(vertex + 1) * stride_ - 8], blend.data(), sizeof blend);
        }
    }

    /// Only joints that influence a vertex get a blend index, since a skin often lists the whole skeleton for a pair of
    /// shoes.
    std::uint32_t blendIndexOf(float joint) {
        constexpr float mostJoints = 65'536;
        const std::size_t slot = joint >= 0 && joint < mostJoints ? static_cast<std::size_t>(joint) + 1 : 0;
        if (slot >= blendIndices_.size()) {
            file_.charge(slot, sizeof noIndex, attributes_);
            blendIndices_.resize(slot + 1, noIndex);
        }
        if (blendIndices_[slot] == noIndex) {
            blendIndices_[slot] = static_cast<std::uint32_t>(result_.joints.size());
            result_.joints.push_back(slot == 0 ? noIndex : static_cast<std::uint32_t>(slot - 1));
        }
        return blendIndices_[slot];
    }

    /// For each target, the accessor of its positions and then that of its normals. `zeros` stands in for a missing
    /// one.
    std::vector<const GltfAccessor*> findMorphAccessors(const GltfAccessor& zeros) {
        const std::vector<JsonValue> targets = request_.primitive.listOf("targets");
        std::vector accessors(2 * request_.targets, &zeros);
        for (std::size_t i = 0; i < targets.size(); ++i) {
            for (const JsonValue number : targets[i].members()) {
                const std::string name = number.key();
                if (name != "POSITION" && name != "NORMAL") {
                    file_.warn(number, fmt::format("morph targets do not change the attribute {}", quote(name)));
                    continue;
                }
                const GltfAccessor& accessor = data_.accessor(number, 3);
                requireCount(accessor, number);
                accessors[2 * i + (name == "NORMAL" ? 1 : 0)] = &accessor;
            }
        }
        return accessors;
    }

    void readMorphTargets() {
        const GltfAccessor zeros{.count = count_, .components = 3};
        const std::vector<const GltfAccessor*> accessors = findMorphAccessors(zeros);
        file_.charge(count_, accessors.size(), attributes_);
        file_.charge(std::min(count_, verticesPerBlock), accessors.size() * sizeof(glm::vec3), attributes_);
        std::vector<glm::vec3> block(std::min(count_, verticesPerBlock) * accessors.size());
        std::vector<MorphOffset>& offsets = result_.mesh.morphOffsets;
        for (std::size_t first = 0; first < count_; first += verticesPerBlock) {
            const std::size_t length = std::min(verticesPerBlock, count_ - first);
            for (std::size_t i = 0; i < accessors.size(); ++i)
                accessors[i]->read(first, length, &block[i * length].x, 3);
            const std::size_t before = offsets.size();
            for (std::size_t vertex = 0; vertex < length; ++vertex) {
                for (std::size_t target = 0; target < request_.targets; ++target) {
                    const glm::vec3 position = block[2 * target * length + vertex];
                    const glm::vec3 normal = block[(2 * target + 1) * length + vertex];
                    if (position == glm::vec3(0) && normal == glm::vec3(0)) continue;
                    offsets.push_back({static_cast<std::uint32_t>(first + vertex),
                                       static_cast<std::uint32_t>(request_.firstTarget + target), position, normal});
                }
            }
            file_.charge(offsets.size() - before, sizeof(MorphOffset), attributes_);
        }
    }

    const GltfVertexRequest& request_;
    GltfFile& file_;
    GltfData& data_;
    JsonValue attributes_;
    std::set<std::string> taken_;
    std::vector<Column> columns_;
    std::vector<WeightSet> weightSets_;
    std::size_t count_ = 0;
    std::size_t stride_ = 0;
    GltfVertices result_;

    std::vector<glm::vec4> joints_;            // The current block's joints, by vertex and then by set.
    std::vector<glm::vec4> weights_;           // The current block's weights, by vertex and then by set.
    std::vector<Influence> influences_;        // The current vertex's influences.
    std::vector<std::uint32_t> blendIndices_;  // Indexed by joint + 1; element 0 is for the mesh's own node.
    float largestLoss_ = 0;
};

}  // namespace

GltfVertices readGltfVertices(const GltfVertexRequest& request, GltfFile& file, GltfData& data) {
    return VertexReader(request, file, data).run();
}

}  // namespace s3d::detail
