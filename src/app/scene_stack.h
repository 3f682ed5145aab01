#pragma once

#include <deque>

#include <sprite3d/app/director.h>

namespace s3d::detail {

/// A director's scenes, the changes that wait, and how far the current one has faded.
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
    /// What lies over the top scene: the colour of the fade, and how much of it.
    [[nodiscard]] glm::vec4 veil() const;

private:
    void switchScenes();

    std::vector<std::shared_ptr<Scene>> scenes_;
    std::deque<Change> changes_;
    // Of the first change.
    double elapsed_ = 0;
    bool switched_ = false;
};

}  // namespace s3d::detail
