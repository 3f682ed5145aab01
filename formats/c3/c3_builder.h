#pragma once

#include <unordered_map>

#include <sprite3d/formats/read_model.h>

#include "formats/c3/c3_vocabulary.h"
#include "formats/model/morphs.h"
#include "formats/model/source_map.h"

namespace s3d::detail {

// The `Stored` structs are records as the files have them: tied together by names, and each with the byte offset at
// which it starts.

struct StoredAttribute {
    std::string name;
    std::optional<Attribute> meaning;
    std::uint32_t components;
};

struct StoredMesh {
    std::size_t offset = 0;
    std::vector<StoredAttribute> attributes{};
    std::vector<float> vertices{};
    std::vector<MeshPartData> parts{};
};

struct StoredBone {
    std::string name;
    glm::mat4 inverseBind;
};

struct StoredPart {
    std::size_t offset = 0;
    std::string meshPart{};
    std::string material{};
    std::vector<StoredBone> bones{};
};

struct StoredNode {
    std::size_t offset = 0;
    std::string name{};
    std::uint32_t parent = noIndex;
    glm::mat4 transform{1};
    bool skeleton = false;  ///< True makes every node of this node's tree a bone.
};

/// Builds a `ModelData` from the records that the c3b and c3t readers find. It resolves names, converts to the
/// library's conventions and validates, so that the two formats cannot come to mean different things.
class C3Builder {
public:
    C3Builder(std::string_view file, ModelFormat format, std::string version, const ReadOptions& options,
              std::function<Location(std::size_t)> locate);

    [[nodiscard]] C3Version version() const { return version_; }

    void addMesh(StoredMesh stored);
    /// The UV transforms of the material's textures must be as stored, with V upwards.
    void addMaterial(MaterialData material, std::size_t offset);
    /// Sets usage and wrap modes from their stored names.
    void describeTexture(TextureData& texture, std::string_view usage, std::string_view wrapU, std::string_view wrapV,
                         std::size_t offset);
    /// Returns the node's index. Enforces the limits on count and depth, so a reader may recurse after each call.
    std::uint32_t addNode(StoredNode stored);
    void addPart(std::uint32_t node, StoredPart stored);
    /// For the layouts before 0.3, whose only nodes are bones: adds one node that draws the whole mesh.
    void addOnlyNode(std::string meshName, const std::vector<StoredBone>& bones, std::size_t offset);
    /// The clip's key times must be in seconds, and not the fractions of its duration that files store.
    void addClip(ClipData clip, std::size_t offset);

    // The functions for the morph section must be called after all meshes and clips have been added.
    /// Returns false, with a warning, for a version that is not read.
    [[nodiscard]] bool beginMorphs(std::uint32_t version, std::size_t offset);
    void addMorphTarget(MorphTargetData target, std::size_t offset);
    void addMorphShape(std::uint32_t mesh, const MorphShape& shape, std::size_t offset);
    /// The track's key times must be as stored: fractions of the clip's duration.
    void addMorphTrack(const std::string& clip, MorphTrackData track, std::size_t offset);

    void warn(WarningCode code, std::size_t offset, std::string message);

    [[nodiscard]] ModelData finish();

private:
    void markBones();
    void resolveParts();
    void warnOfCocosLimits();

    ModelData model_;
    const ReadOptions& options_;
    SourceMap source_;
    C3Version version_ = C3Version::KeptTransforms;
    std::vector<std::size_t> depths_;
    std::unordered_map<std::string, std::size_t> clipsByName_;
    std::vector<std::pair<std::uint32_t, StoredPart>> parts_;
};

/// Converts a mesh to the library's attributes and conventions. Unknown and repeated attributes are left out.
/// @throws Error if its floats do not make whole vertices.
[[nodiscard]] MeshData convertMesh(StoredMesh stored, const SourceMap& source);

}  // namespace s3d::detail
