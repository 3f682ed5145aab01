#include "assets/spine_state.h"

#include <utility>

#include "animation/spine/skeleton_bounds.h"
#include "core/diagnostics.h"
#include "core/path.h"
#include "core/text.h"

namespace s3d::detail::spine {
namespace {

template <typename Record>
std::uint32_t indexByName(const std::vector<Record>& records, std::string_view name, std::string_view kind,
                          const std::string& file) {
    const auto found = std::ranges::find(records, name, &Record::name);
    if (found == records.end()) throw unknownNameError(file, kind, name, records, &Record::name);
    return static_cast<std::uint32_t>(found - records.begin());
}

/// Gives attachments their pictures, and loads only the atlas pages that are used.
class AtlasBinder {
public:
    AtlasBinder(ModelState& model, const Atlas& atlas, std::optional<bool> premultiplied, const PageLoader& loadPage)
        : model_(model),
          atlas_(atlas),
          premultiplied_(premultiplied),
          loadPage_(loadPage),
          pages_(atlas.pages.size()) {}

    std::vector<Picture> picturesOf(const Frames& frames) {
        std::vector<Picture> pictures;
        for (std::uint32_t i = 0; i < frames.count; ++i) {
            const std::string name = frames.numbered ? fmt::format("{}{:0{}}", frames.name, frames.firstNumber + i,
                                                                   std::max(frames.digits, 1U))
                                                     : frames.name;
            const auto found = atlas_.regions.find(name);
            pictures.push_back(found == atlas_.regions.end() ? placeholderFor(name) : pictureOf(found->second));
            if (found == atlas_.regions.end()) break;
        }
        return pictures;
    }

private:
    Picture pictureOf(const AtlasRegion& region) {
        const AtlasPage& page = atlas_.pages[region.page];
        const Texture*& texture = pages_[region.page];
        if (texture == nullptr) {
            texture = model_.textures.emplace_back(loadPage_(page.file)).get();
            if (const std::optional<Warning>& reason = texture->warning())
                addWarning(model_.data.warnings, reason->code, reason->location, reason->message);
        }
        const std::string name = toLower(fileNameOf(atlas_.file));
        const bool byName = name.ends_with("-pma.atlas") || name.ends_with("-pma.atlas.txt");
        return Picture::of(region, *texture,
                           page.size.x > 0 && page.size.y > 0 ? page.size : glm::vec2(texture->size()),
                           premultiplied_.value_or(page.premultiplied.value_or(byName)));
    }

    Picture placeholderFor(std::string_view region) {
        const Warning reason{WarningCode::MissingFile, {.file = atlas_.file}, "it has no region " + quote(region)};
        addWarning(model_.data.warnings, reason.code, reason.location, reason.message);
        if (placeholder_ == nullptr) placeholder_ = model_.textures.emplace_back(Texture::placeholder(reason)).get();
        return {placeholder_, false};
    }

    ModelState& model_;
    const Atlas& atlas_;
    std::optional<bool> premultiplied_;
    const PageLoader& loadPage_;
    std::vector<const Texture*> pages_;
    const Texture* placeholder_ = nullptr;
};

}  // namespace

Picture Picture::of(const AtlasRegion& region, const Texture& texture, glm::vec2 textureSize, bool premultiplied) {
    const glm::vec2 whole = glm::max(region.sourceSize, 1e-6f);
    const Transform2 toKeptPixels{{whole.x, 0, 0, whole.y}, -region.trimOffset};
    Transform2 turned;
    glm::vec2 stored = region.size;
    for (int i = 0; i < region.quarterTurns; ++i, stored = {stored.y, stored.x})
        turned = Transform2{{0, -1, 1, 0}, {0, stored.x}} * turned;
    const Transform2 toUv{{1 / textureSize.x, 0, 0, 1 / textureSize.y}, region.position / textureSize};
    return {&texture, premultiplied, toUv * turned * toKeptPixels, region.trimOffset / whole,
            (region.trimOffset + region.size) / whole};
}

Picture Picture::of(const SpriteFrame& frame) {
    const FrameLayout& layout = frame.layout;
    return of({.position = layout.position,
               .size = layout.size,
               .quarterTurns = layout.rotated ? 3 : 0,
               .sourceSize = layout.sourceSize,
               .trimOffset = layout.trimOffset},
              *frame.texture, frame.texture->size(), frame.premultiplied);
}

ModelState::ModelState(SkeletonData skeleton, const Atlas& atlas, std::optional<bool> premultiplied,
                       const PageLoader& loadPage)
    : data(std::move(skeleton)), atlasFile(atlas.file), clips(data) {
    AtlasBinder binder(*this, atlas, premultiplied, loadPage);
    for (const Attachment& attachment : data.attachments)
        pictures.push_back(attachment.isDrawn() ? binder.picturesOf(attachment.frames) : std::vector<Picture>());
    const AtlasPage& page = atlas.pages.front();
    filter = !page.smooth ? Filter::Nearest : page.mipmaps ? Filter::Mipmap : Filter::Linear;

    float overhang = 1;
    for (const std::vector<Picture>& frames : pictures) {
        for (const Picture& picture : frames) {
            const glm::vec2 extent =
                glm::max(glm::abs(2.0f * picture.keptFrom - 1.0f), glm::abs(2.0f * picture.keptTo - 1.0f));
            overhang = std::max({overhang, extent.x, extent.y});
        }
    }
    radius = boundSkeleton(data, overhang);
}

std::uint32_t ModelState::bone(std::string_view name) const {
    return indexByName(data.bones, name, "bone", data.file);
}

std::uint32_t ModelState::slot(std::string_view name) const {
    return indexByName(data.slots, name, "slot", data.file);
}

std::uint32_t ModelState::skin(std::string_view name) const {
    return indexByName(data.skins, name, "skin", data.file);
}

std::uint32_t ModelState::key(std::uint32_t ofSlot, std::string_view name) const {
    const Slot& owner = data.slots[ofSlot];
    for (const std::uint32_t index : owner.keys) {
        if (data.keys[index].name == name) return index;
    }
    std::vector<Key> known;
    known.reserve(owner.keys.size());
    for (const std::uint32_t index : owner.keys) known.push_back(data.keys[index]);
    throw unknownNameError(data.file, "attachment of the slot " + quote(owner.name), name, known, &Key::name);
}

}  // namespace s3d::detail::spine
