#include "app/scene_stack.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "animation/finite.h"
#include "scene/node_tree.h"

namespace s3d::detail {

void SceneStack::request(Change change) {
    const double fade = change.transition.fade;
    if (!std::isfinite(fade) || fade < 0) throw std::invalid_argument("Director: a fade must last 0 seconds or more");
    requireFinite("Director", change.transition.color);
    changes_.push_back(std::move(change));
    if (!scenes_.empty() || changes_.size() > 1) return;
    // The first scene has no predecessor to fade out, so start halfway.
    elapsed_ = fade / 2;
    advance(0);
}

void SceneStack::advance(double seconds) {
    elapsed_ += seconds;
    while (!changes_.empty()) {
        const double fade = changes_.front().transition.fade;
        if (!switched_ && elapsed_ >= fade / 2) switchScenes();
        if (elapsed_ < fade) return;
        changes_.pop_front();
        elapsed_ -= fade;
        switched_ = false;
    }
    elapsed_ = 0;
}

void SceneStack::switchScenes() {
    Change& change = changes_.front();
    switched_ = true;
    const std::shared_ptr<Scene> old = top();
    if (change.removesTop && old) scenes_.pop_back();
    if (change.added) scenes_.push_back(std::move(change.added));
    // The exit and enter hooks run last, since they may ask for another change.
    const std::shared_ptr<Scene> shown = top();
    if (old == shown) return;
    if (old && std::ranges::count(scenes_, old) == 0) {
        closeScene(*old);
    } else if (old) {
        exitScene(*old);
    }
    if (shown) enterScene(*shown);
}

void SceneStack::clear() {
    while (!scenes_.empty() || !changes_.empty()) {
        const SceneStack old = std::exchange(*this, {});
        for (auto scene = old.scenes_.rbegin(); scene != old.scenes_.rend(); ++scene) closeScene(**scene);
        for (const Change& change : old.changes_) {
            if (change.added) closeScene(*change.added);
        }
    }
}

glm::vec4 SceneStack::fadeOverlay() const {
    if (changes_.empty() || changes_.front().transition.fade == 0) return glm::vec4(0);
    const Transition& transition = changes_.front().transition;
    return {transition.color, static_cast<float>(1 - std::abs(2 * elapsed_ / transition.fade - 1))};
}

}  // namespace s3d::detail
