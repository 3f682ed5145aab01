#include <algorithm>

#include <fmt/format.h>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

#include "benchmarks.h"
#include "comparison.h"

namespace s3d::bench {
namespace {

constexpr std::size_t figures = 1000;
constexpr std::size_t figureBones = 30;
constexpr std::size_t keysInLap = 17;
constexpr float lapSeconds = 2;

struct TurnKey {
    float time;
    float degrees;
};

std::vector<TurnKey> turnsOf(std::size_t bone) {
    std::vector<TurnKey> keys(keysInLap);
    for (std::size_t i = 0; i < keysInLap; ++i)
        keys[i] = {lapSeconds * static_cast<float>(i) / (keysInLap - 1), 40 * std::sin(static_cast<float>(i + bone))};
    return keys;
}

/// Bone n hangs on bone (n − 1) / 2, and has one picture.
std::string figureJson() {
    std::string bones;
    std::string slots;
    std::string skin;
    std::string clip;
    for (std::size_t i = 0; i < figureBones; ++i) {
        bones += fmt::format(R"({{"name": "{}", "x": 8, "parent": {}}},)", i,
                             i == 0 ? "null" : fmt::format(R"("{}")", (i - 1) / 2));
        slots += fmt::format(R"({{"name": "{0}", "bone": "{0}", "attachment": "limb"}},)", i);
        skin += fmt::format(R"("{}": {{"limb": {{"width": 8, "height": 8}}}},)", i);
        clip += fmt::format(R"("{}": {{"rotate": [)", i);
        for (const TurnKey& key : turnsOf(i))
            clip += fmt::format(R"({{"time": {}, "value": {}}},)", key.time, key.degrees);
        clip += "]},";
    }
    return fmt::format(R"({{"skeleton": {{"spine": "4.2"}}, "bones": [{}], "slots": [{}],
        "skins": [{{"name": "default", "attachments": {{{}}}}}], "animations": {{"sway": {{"bones": {{{}}}}}}}}})",
                       bones, slots, skin, clip);
}

/// The same figures as a game would make them without skeletons: a node for each bone, and a sprite on each.
class Puppets {
public:
    Puppets() {
        for (std::size_t i = 0; i < figureBones; ++i) keys_.push_back(turnsOf(i));
    }

    void add(Node& place, const std::shared_ptr<const Texture>& texture) {
        const std::size_t first = bones_.size();
        for (std::size_t i = 0; i < figureBones; ++i) {
            Node& parent = i == 0 ? place : *bones_[first + (i - 1) / 2];
            Node* bone = bones_.emplace_back(parent.addChild(Node::create()).get());
            bone->setPosition(8, 0);
            bone->addChild(Sprite::create(texture));
        }
    }

    void pose(std::size_t figure, double seconds) {
        const auto time = static_cast<float>(std::fmod(seconds, lapSeconds));
        for (std::size_t i = 0; i < figureBones; ++i) {
            const auto to = std::ranges::upper_bound(keys_[i].begin(), keys_[i].end() - 1, time, {}, &TurnKey::time);
            const float share = (time - to[-1].time) / (to->time - to[-1].time);
            bones_[figure * figureBones + i]->setRotation(glm::radians(glm::mix(to[-1].degrees, to->degrees, share)));
        }
    }

private:
    std::vector<std::vector<TurnKey>> keys_;
    std::vector<Node*> bones_;
};

}  // namespace

double measureSkeletons() {
    constexpr double step = 1.0 / 60;
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("figure.json", figureJson());
    files->add("figure.atlas", "figure.png\nlimb\nbounds: 0, 0, 8, 8");
    files->add("figure.png", encodePng(Image::filled({8, 8}, {255, 200, 0, 200})));
    Assets assets({.files = files});
    const auto startOf = [](std::size_t figure) { return static_cast<double>(figure) * 0.002; };

    const std::array scenes{Scene::create(), Scene::create()};
    const std::array layers{scenes[0]->addLayer(Layer::Front), scenes[1]->addLayer(Layer::Front)};
    for (const std::shared_ptr<Scene>& scene : scenes) scene->setDesign({.size = {1280, 720}});
    Puppets puppets;
    for (std::size_t i = 0; i < figures; ++i) {
        const std::shared_ptr place = layers[0]->addChild(Node::create());
        puppets.add(*place, assets.texture("figure.png"));
        const std::shared_ptr sprite = layers[1]->addChild(SpineSprite::create(assets.spine("figure.json")));
        sprite->animator().play("sway", {.start = startOf(i)});
        place->setPosition(glm::vec3(100 + 25 * (i % 40), 100 + 20 * (i / 40), 0));
        sprite->setPosition(place->position());
    }

    Director director({.headless = true});
    const auto frameOf = [&director](Scene& scene) {
        scene.update(step);
        (void)director.renderer().capture(scene, {.size = {32, 18}, .samples = 1});
        requireSame(director.renderer().stats().triangles == 2 * figures * figureBones, "not all were drawn");
    };
    double seconds = 0;
    const auto puppetFrame = [&] {
        seconds += step;
        for (std::size_t i = 0; i < figures; ++i) puppets.pose(i, seconds + startOf(i));
        frameOf(*scenes[0]);
    };
    const double ratio = compare({"A frame of 1,000 Spine skeletons of 30 bones and 30 regions", "skeleton", figures},
                                 {"nodes", puppetFrame}, {"SpineSprite", [&] { frameOf(*scenes[1]); }});
    const AABB theirs = layers[0]->children().back()->boundingBoxRecursive();
    const AABB ours = layers[1]->children().back()->boundingBox();
    requireSame(glm::distance(theirs.min, ours.min) + glm::distance(theirs.max, ours.max) < 0.1f, "the poses differ");
    return ratio;
}

}  // namespace s3d::bench
