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

struct ModelOptions {
    Placement placement = Placement::Modelled;
    Limits limits{};
    /// Supplies the textures that materials name. Where it is empty or returns null, the material's colour is used.
    std::function<std::shared_ptr<const Texture>(const TextureData&)> loadTexture{};
    Material defaultMaterial{};      ///< For the parts that name none.
    std::optional<Filter> filter{};  ///< For all textures, in place of what the model's file says.
};

/// What all sprites of one model share: geometry, skeleton, clips and materials. It never changes, needs no GL, and
/// may be used from any thread.
class Model : public std::enable_shared_from_this<Model> {
public:
    /// From what a reader returned, or from data that a program made, which goes through the same checks.
    /// @throws Error if it fails them.
    [[nodiscard]] static std::shared_ptr<const Model> create(ModelData data, const ModelOptions& options = {});

    ~Model();
    Model(const Model&) = delete;
    Model& operator=(const Model&) = delete;

    /// Checked and placed. Its nodes are the skeleton's joints.
    [[nodiscard]] const ModelData& data() const;
    [[nodiscard]] const Skeleton& skeleton() const;
    [[nodiscard]] std::span<const ClipData> clips() const { return data().clips; }
    /// One of `clips()`, ready to be cut or marked. @throws Error if there is no such clip.
    [[nodiscard]] Clip clip(const ClipRef& which) const;
    /// As `clip`, but nothing if no clip has that name.
    [[nodiscard]] std::optional<Clip> findClip(std::string_view name) const;
    /// A clip of another file, for the sprites of this model. Tracks find their joints by
    /// name, with or without a namespace such as "mixamorig:"; see `Clip::unmatchedTracks`. The result keeps both
    /// models alive, and the work is done once for as long as anything holds it.
    /// @throws Error if there is no such clip, or no track matches.
    [[nodiscard]] Clip bindClip(const Model& source, const ClipRef& which = 0, const BindOptions& options = {}) const;

    /// Their places here are the indices that `Sprite3D::setMorphWeight` takes.
    [[nodiscard]] std::span<const MorphTargetData> morphTargets() const { return data().morphTargets; }

    /// What went wrong with the file and its textures, and was survived.
    [[nodiscard]] std::span<const Warning> warnings() const { return data().warnings; }

    /// For a place in `data().materials`; the default one for `noIndex`.
    [[nodiscard]] const Material& material(std::uint32_t index) const;
    /// Holds the rest pose, without the meshes that start hidden.
    [[nodiscard]] const AABB& boundingBox() const;
    /// Of its geometry and clips. Textures count their own.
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
