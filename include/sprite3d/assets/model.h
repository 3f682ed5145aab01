#pragma once

#include <functional>

#include <sprite3d/animation/clip.h>
#include <sprite3d/animation/skeleton.h>
#include <sprite3d/assets/material.h>
#include <sprite3d/core/aabb.h>
#include <sprite3d/formats/placement.h>

namespace s3d {

namespace detail {
class DrawMaterial;
class Rig;
struct AssetAccess;
}  // namespace detail

/// Options for `Model::create`.
struct ModelOptions {
    Placement placement = Placement::Modelled;  ///< How the nodes of a c3b or c3t file are interpreted.
    Limits limits{};                            ///< The most that the model's data may ask for.
    /// Returns the texture that a material names. If the function is empty or returns null, the material is drawn
    /// without that texture.
    std::function<std::shared_ptr<const Texture>(const TextureData&)> loadTexture{};
    Material defaultMaterial{};      ///< The material of the mesh parts that name none.
    std::optional<Filter> filter{};  ///< The filter for all the model's textures. If empty, the data decides.
};

/// The geometry, skeleton, clips and materials that all `Sprite3D` copies of a model share. A model is immutable, needs
/// no GL context, and may be used from any thread.
class Model : public std::enable_shared_from_this<Model> {
public:
    /// Makes a model from a reader's result, or from data that the program has made. The data is validated as a file's
    /// is.
    /// @throws Error if the data is not valid, or exceeds `options.limits`.
    [[nodiscard]] static std::shared_ptr<const Model> create(ModelData data, const ModelOptions& options = {});

    ~Model();
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// The model's plain data, validated and placed. Its nodes are the skeleton's joints, in the same order.
    [[nodiscard]] const ModelData& data() const;
    /// The model's joint hierarchy.
    [[nodiscard]] const Skeleton& skeleton() const;
    /// The model's own clips as plain data, in the order of the file.
    [[nodiscard]] std::span<const ClipData> clips() const { return data().clips; }
    /// One of `clips()`, by name or index, ready to be played, cut or marked.
    /// @throws Error if there is no such clip.
    [[nodiscard]] Clip clip(const ClipRef& which) const;
    /// The clip with that name, or empty if there is none.
    [[nodiscard]] std::optional<Clip> findClip(std::string_view name) const;
    /// Makes a clip of another model playable on the sprites of this model.
    ///
    /// Tracks find their joints by name, with or without a namespace such as "mixamorig:"; see `Clip::unmatchedTracks`.
    /// The result keeps both models alive. While any copy of the result lives, binding the same clip again reuses the
    /// work.
    /// @throws Error if `source` has no such clip, or no track matches a joint.
    [[nodiscard]] Clip bindClip(const Model& source, const ClipRef& which = 0, const BindOptions& options = {}) const;

    /// The model's morph targets, in the order of the indices that `Sprite3D::setMorphWeight` takes.
    [[nodiscard]] std::span<const MorphTargetData> morphTargets() const { return data().morphTargets; }

    /// The faults in the model file and its textures that were worked around.
    [[nodiscard]] std::span<const Warning> warnings() const { return data().warnings; }

    /// The drawable form of `data().materials[index]`, or the default material for `noIndex`.
    /// @throws std::out_of_range for any other index.
    [[nodiscard]] const Material& material(std::uint32_t index) const;
    /// The box around the rest pose in the model's own space, without the meshes that start hidden.
    [[nodiscard]] const AABB& boundingBox() const;
    /// The bytes of main memory that the geometry and the clips take. Textures are not included.
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    friend struct detail::AssetAccess;
    struct State;

    explicit Model(std::unique_ptr<const State> state);
    [[nodiscard]] const detail::Rig& rig() const;
    [[nodiscard]] const detail::DrawMaterial* drawMaterials() const;

    std::unique_ptr<const State> state_;
};

}  // namespace s3d
