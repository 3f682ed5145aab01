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

struct SpineOptions {
    /// Looked for as any other path, and then beside the skeleton. By default it is found there by the skeleton's
    /// name: "hero-pro.json" takes "hero-pro.atlas", or else "hero.atlas", each before its "-pma" twin.
    std::string atlas{};
    /// Whether the pages' colours are multiplied by their alpha. By default as the atlas says. One of Spine 3 does not
    /// say, and counts as premultiplied if its name ends in "-pma".
    std::optional<bool> premultiplied{};
};

/// A Spine skeleton with its atlas, from `Assets::spine`: what all its sprites share. It never changes, needs no GL,
/// and may be used from any thread.
class SpineModel : public std::enable_shared_from_this<SpineModel> {
public:
    ~SpineModel();
    SpineModel(const SpineModel&) = delete;
    SpineModel& operator=(const SpineModel&) = delete;

    /// The paths at which the two files were found.
    [[nodiscard]] const std::string& file() const;
    [[nodiscard]] const std::string& atlasFile() const;
    /// Of the editor that exported it.
    [[nodiscard]] const std::string& version() const;

    // In the order of the file. They live as long as the model.
    [[nodiscard]] std::vector<std::string_view> boneNames() const;
    [[nodiscard]] std::vector<std::string_view> slotNames() const;
    [[nodiscard]] std::vector<std::string_view> skinNames() const;
    /// The names by which clips and skins know a slot's attachments. @throws Error if there is no such slot.
    [[nodiscard]] std::vector<std::string_view> attachmentNames(std::string_view slot) const;

    /// Names and durations. They list no tracks.
    [[nodiscard]] std::span<const ClipData> clips() const;
    /// One of `clips()`, with its events as markers, ready to be cut or marked. @throws Error if there is no such clip.
    [[nodiscard]] Clip clip(const ClipRef& which) const;
    /// As `clip`, but nothing if no clip has that name.
    [[nodiscard]] std::optional<Clip> findClip(std::string_view name) const;

    /// What went wrong with the files and their textures, and was survived.
    [[nodiscard]] std::span<const Warning> warnings() const;
    /// Of its geometry and clips. Textures count their own.
    [[nodiscard]] std::size_t cpuBytes() const;

private:
    friend struct detail::AssetAccess;

    explicit SpineModel(std::unique_ptr<const detail::spine::ModelState> state);
    [[nodiscard]] const detail::spine::ModelState& state() const { return *state_; }

    std::unique_ptr<const detail::spine::ModelState> state_;
};

}  // namespace s3d
