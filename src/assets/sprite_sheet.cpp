#include <sprite3d/assets/sprite_sheet.h>

#include <stdexcept>

#include "assets/frame_run.h"
#include "core/diagnostics.h"

namespace s3d {

std::shared_ptr<const SpriteSheet> SpriteSheet::create(SheetData data, const std::shared_ptr<const Texture>& texture) {
    return std::shared_ptr<const SpriteSheet>(new SpriteSheet(std::move(data), texture));
}

SpriteSheet::SpriteSheet(SheetData data, const std::shared_ptr<const Texture>& texture) : data_(std::move(data)) {
    if (!texture) throw std::invalid_argument("SpriteSheet: the texture is null");
    std::vector<std::string_view> outside;
    for (const SheetFrameData& stored : data_.frames) {
        const FrameLayout& layout = stored.layout;
        const glm::vec2 end =
            layout.position + (layout.rotated ? glm::vec2(layout.size.y, layout.size.x) : layout.size);
        if (glm::clamp(layout.position, glm::vec2(0), glm::vec2(texture->size())) != layout.position ||
            glm::any(glm::greaterThan(end, glm::vec2(texture->size()))))
            outside.push_back(stored.name);
        indices_.try_emplace(stored.name, frames_.size());
        frames_.push_back({texture, layout, stored.anchor, data_.premultiplied});
    }
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        for (const std::string& alias : data_.frames[i].aliases) indices_.try_emplace(alias, i);
    }
    if (const std::optional<Warning>& missing = texture->warning()) {
        data_.warnings.push_back(*missing);
    } else if (!outside.empty()) {
        data_.warnings.push_back({WarningCode::Repaired,
                                  {.file = data_.file},
                                  "frames reach past the texture: " + detail::listNames(outside)});
    }
}

const SpriteFrame& SpriteSheet::frame(std::string_view name) const {
    const auto found = indices_.find(name);
    if (found == indices_.end())
        throw detail::unknownNameError(data_.file, "frame", name, data_.frames, &SheetFrameData::name);
    return frames_[found->second];
}

std::optional<SpriteFrame> SpriteSheet::findFrame(std::string_view name) const {
    const auto found = indices_.find(name);
    return found == indices_.end() ? std::nullopt : std::optional(frames_[found->second]);
}

std::vector<SpriteFrame> SpriteSheet::frames(std::string_view prefix) const {
    detail::FrameRun run(prefix);
    run.add(*this);
    std::vector<SpriteFrame> matches = run.frames();
    if (matches.empty()) {
        throw detail::unknownNameError(data_.file, "frame", std::string(prefix) + "...", data_.frames,
                                       &SheetFrameData::name);
    }
    return matches;
}

}  // namespace s3d
