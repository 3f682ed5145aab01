#pragma once

#include <deque>

#include <sprite3d/app/director.h>

namespace s3d::detail {

/// A director's stack of scenes, its queue of scene changes, and the progress of the current change's fade.
class SceneStack {
public:
    struct Change {
        bool removesTop = false;
        std::shared_ptr<Scene> added{};
        Transition transition{};
    };

    void request(Change change);
    void advance(double seconds);
    void clear();

    [[nodiscard]] std::shared_ptr<Scene> top() const { return scenes_.empty() ? nullptr : scenes_.back(); }
    [[nodiscard]] bool changing() const { return !changes_.empty(); }
    /// The colour that a fade lays over the top scene, with its opacity in alpha.
    [[nodiscard]] glm::vec4 fadeOverlay() const;

private:
    void switchScenes();

    std::vector<std::shared_ptr<Scene>> scenes_;
    std::deque<Change> changes_;
    // The progress of `changes_.front()`: its seconds so far, and whether its scenes have been switched.
    double elapsed_ = 0;
    bool switched_ = false;
};

}  // namespace s3d::detail
