#include "exhibits/spine_exhibit.h"

#include "gui/gui.h"
#include "paths.h"

namespace s3d::viewer {
namespace {

class SpineExhibit final : public Exhibit {
public:
    SpineExhibit(std::shared_ptr<const SpineModel> model, const std::vector<std::string>& skins)
        : sprite_(root->addChild(SpineSprite::create(std::move(model)))) {
        const SpineModel& shown = *sprite_->model();
        warnings.assign(shown.warnings().begin(), shown.warnings().end());
        for (const ClipData& clip : shown.clips()) clips.push_back({clip.name, clip.duration});
        sprite_->setSkins({skins.begin(), skins.end()});
        if (skins.empty()) wearFullestSkin();
    }

    [[nodiscard]] std::vector<Fact> facts() const override {
        const SpineModel& model = *sprite_->model();
        return {{"Format", "Spine " + model.version()},
                {"Atlas", nameOf(model.atlasFile())},
                {"Bones", std::to_string(model.boneNames().size())},
                {"Slots", std::to_string(model.slotNames().size())}};
    }

    void play(std::optional<std::size_t> clip, double fade, double speed) override {
        sprite_->animator().setSpeed(speed);
        if (!clip) return sprite_->animator().stop(fade);
        sprite_->animator().play(*clip, {.repeat = Repeat::Once, .speed = 0, .fade = fade});
    }

    void seek(double seconds) override { sprite_->animator().seek(seconds); }

    void apply(const Display& display) override {
        sprite_->setDebug({.bones = display.skeleton, .attachments = display.wireframe, .shapes = display.boxes});
    }

    void restoreState(const Exhibit& earlier) override {
        const auto* old = dynamic_cast<const SpineExhibit*>(&earlier);
        if (old == nullptr) return;
        const std::vector known = sprite_->model()->skinNames();
        std::vector worn = old->sprite_->skins();
        std::erase_if(worn, [&known](std::string_view skin) { return std::ranges::count(known, skin) == 0; });
        sprite_->setSkins(worn);
    }

    void showSwitches(Display& display) override {
        ImGui::Checkbox("Bones", &display.skeleton);
        ImGui::Checkbox("Regions and meshes", &display.wireframe);
        ImGui::Checkbox("Boxes, paths and clipping", &display.boxes);
    }

    void showContents(Gui& gui) override {
        const std::vector skins = sprite_->model()->skinNames();
        if (skins.size() < 2) return;
        Gui::heading("Skins (tick to combine)");
        Gui::list("skins", 0, skins.size(), std::nullopt, [&](std::size_t i) {
            std::vector worn = sprite_->skins();
            bool on = std::erase(worn, skins[i]) > 0;
            const bool ticked = Gui::smallCheckbox("##worn", on);
            ImGui::SameLine();
            if (gui.row(std::string(skins[i]), on)) sprite_->setSkin(skins[i]);
            if (on) worn.push_back(skins[i]);
            if (ticked) sprite_->setSkins(worn);
        });
    }

private:
    void wearFullestSkin() {
        constexpr std::size_t mostTried = 256;
        const std::vector slots = sprite_->model()->slotNames();
        const auto filledSlots = [&] {
            return std::ranges::count_if(slots,
                                         [&](std::string_view slot) { return !sprite_->attachment(slot).empty(); });
        };
        const std::vector skins = sprite_->model()->skinNames();
        std::vector<std::string_view> best;
        // A skin must fill more than twice the slots of the default skin, which may hold only props.
        auto most = 2 * filledSlots();
        for (const std::string_view skin : std::span(skins).first(std::min(skins.size(), mostTried))) {
            sprite_->setSkin(skin);
            if (filledSlots() <= most) continue;
            most = filledSlots();
            best = {skin};
        }
        sprite_->setSkins(best);
    }

    std::shared_ptr<SpineSprite> sprite_;
};

}  // namespace

std::unique_ptr<Exhibit> exhibitSkeleton(std::shared_ptr<const SpineModel> model,
                                         const std::vector<std::string>& skins) {
    return std::make_unique<SpineExhibit>(std::move(model), skins);
}

}  // namespace s3d::viewer
