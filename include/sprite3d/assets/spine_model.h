#pragma once

#include <vector>

#include <sprite3d/animation/clip.h>
#include <sprite3d/formats/model_data.h>

namespace s3d {

namespace detail {
struct AssetAccess;
namespace spine {
struct ModelState;
}
}  // namespace detail

/// Options for `Assets::spine`.
struct SpineOptions {
    /// The path of the atlas, which is looked for as any other path and then beside the skeleton. By default the atlas
    /// is found beside the skeleton by name: "hero-pro.json" takes "hero-pro.atlas", or else "hero.atlas". For each
    /// name, the variant that ends in "-pma" is tried second.
    std::string atlas{};
    /// Whether the pages' colours are multiplied by their alpha. By default the atlas decides. An atlas of Spine 3 does
    /// not say, and counts as premultiplied if its name ends in "-pma".
    std::optional<bool> premultiplied{};
};

/// A Spine skeleton with its atlas, which all `SpineSprite` copies share; see `Assets::spine`.
///
/// A model is immutable, needs no GL context, and may be used from any thread. The names that it returns are valid for
/// as long as the model lives.
class SpineModel : public std::enable_shared_from_this<SpineModel> {
public:
    ~SpineModel();
    SpineModel(const SpineModel&) = delete;
    SpineModel& operator=(const SpineModel&) = delete;

    /// The path at which the skeleton was found.
    [[nodiscard]] const std::string& file() const;
    /// The path at which the atlas was found.
    [[nodiscard]] const std::string& atlasFile() const;
    /// The version of the Spine editor that exported the skeleton.
    [[nodiscard]] const std::string& version() const;

    /// The names of the bones, in the order of the file.
    [[nodiscard]] std::vector<std::string_view> boneNames() const;
    /// The names of the slots, in the order of the file.
    [[nodiscard]] std::vector<std::string_view> slotNames() const;
    /// The names of the skins, in the order of the file.
    [[nodiscard]] std::vector<std::string_view> skinNames() const;
    /// The names by which clips and skins refer to a slot's attachments.
    /// @throws Error if there is no such slot.
    [[nodiscard]] std::vector<std::string_view> attachmentNames(std::string_view slot) const;

    /// The names and durations of the skeleton's animations. The entries have no tracks.
    [[nodiscard]] std::span<const ClipData> clips() const;
    /// One of `clips()`, by name or index, with its Spine events as markers.
    /// @throws Error if there is no such clip.
    [[nodiscard]] Clip clip(const ClipRef& which) const;
    /// The clip with that name, or empty if there is none.
    [[nodiscard]] std::optional<Clip> findClip(std::string_view name) const;

    /// The faults in the skeleton, the atlas and its pages that were worked around.
    [[nodiscard]] std::span<const Warning> warnings() const;
    /// The bytes of main memory that the geometry and the clips take. Textures are not included.
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    friend struct detail::AssetAccess;

    explicit SpineModel(std::unique_ptr<const detail::spine::ModelState> state);
    [[nodiscard]] const detail::spine::ModelState& state() const { return *state_; }

    std::unique_ptr<const detail::spine::ModelState> state_;
};

}  // namespace s3d
