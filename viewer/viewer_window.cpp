#include "viewer_window.h"

#include <fmt/format.h>

#include <sprite3d/app/director.h>

#include "stage.h"

namespace s3d::viewer {
namespace {

/// The place after `index` among `count`, or before it, going round.
std::size_t neighbour(std::size_t index, std::size_t count, bool forwards) {
    return (index + (forwards ? 1 : count - 1)) % count;
}

std::unique_ptr<Director> openDirector(const ViewOptions& options) {
    try {
        return std::make_unique<Director>(DirectorOptions{.title = "s3d-view", .size = options.size});
    } catch (const Error& error) {
        throw Error(error.code(), {}, error.cause() + "; --screenshot OUT.png draws a picture without a display");
    }
}

class ViewerWindow {
public:
    explicit ViewerWindow(const ViewOptions& options) : options_(options), stage_(options) {}

    int run() {
        while (!open()) {
            if (++file_ == options_.files.size()) return cli::exitFileFailed;
        }
        director_ = openDirector(options_);
        stage_.frame(glm::ivec2(director_->screen().size));
        director_->run(stage_.scene(), [this](double /*seconds*/) {
            followMouse(director_->input());
            for (const Key key : director_->input().keysPressed) takeKey(key);
            updateTitle();
        });
        return anyFailed_ ? cli::exitFileFailed : cli::exitDone;
    }

private:
    /// A file that fails leaves the last model on the stage.
    bool open() {
        const std::string& path = options_.files[file_];
        const bool opened = !cli::reportFailure(path, [&] { stage_.open(path); });
        const bool posed = opened && !cli::reportFailure(path, [this] { startClip(); });
        anyFailed_ = anyFailed_ || !posed;
        return opened;
    }

    void startClip() {
        Sprite3D& sprite = stage_.sprite();
        options_.pose.applyTo(sprite, Repeat::Loop);
        if (!options_.pose.clip && !sprite.model()->clips().empty())
            sprite.animator().play(0, {.start = options_.pose.time});
    }

    void followMouse(const Input& input) {
        const glm::vec2 drag =
            input.mouseMotion / static_cast<float>(std::max(glm::ivec2(director_->screen().size).y, 1));
        if (input.isDown(MouseButton::Right) || input.isDown(MouseButton::Middle)) {
            stage_.camera().pan(drag);
        } else if (input.isDown(MouseButton::Left)) {
            stage_.camera().orbit(drag);
        }
        stage_.camera().zoom(input.scroll);
    }

    void takeKey(Key key) {
        Animator& animator = stage_.sprite().animator();
        switch (key) {
            case Key::Escape:
            case Key::Q: director_->quit(); break;
            case Key::F: stage_.frame(glm::ivec2(director_->screen().size)); break;
            case Key::L: stage_.setLit(!stage_.lit()); break;
            case Key::Space: animator.setPaused(!animator.paused()); break;
            case Key::Up:
            case Key::Down: switchClip(key == Key::Down); break;
            case Key::Comma:
            case Key::Period:
                animator.setPaused(true);
                animator.seek(animator.time() + (key == Key::Period ? 1.0 : -1.0) / 30);
                break;
            case Key::Left:
            case Key::Right:
                file_ = neighbour(file_, options_.files.size(), key == Key::Right);
                if (open()) stage_.frame(glm::ivec2(director_->screen().size));
                break;
            default: break;
        }
    }

    void switchClip(bool forwards) {
        Animator& animator = stage_.sprite().animator();
        const std::size_t restPose = stage_.sprite().model()->clips().size();
        const std::optional clip = animator.clip();
        const std::size_t next = neighbour(clip ? clip->index().value_or(0) : restPose, restPose + 1, forwards);
        animator.setPaused(false);
        if (next == restPose) {
            animator.stop();
        } else {
            animator.play(next);
        }
    }

    void updateTitle() {
        const Model& model = *stage_.sprite().model();
        const Animator& animator = stage_.sprite().animator();
        std::string state = "rest pose";
        if (const std::optional clip = animator.clip()) {
            state = fmt::format("{} ({}/{})", clip->name(), clip->index().value_or(0) + 1, model.clips().size());
            if (animator.paused()) state += fmt::format(", paused at {:.2f} s", animator.time());
        }
        std::string title = cli::printable(fmt::format("{} - {} - s3d-view", model.data().file, state));
        if (title == title_) return;
        director_->setTitle(title);
        title_ = std::move(title);
    }

    const ViewOptions& options_;
    Stage stage_;
    std::unique_ptr<Director> director_;  // Opened once there is something to show.
    std::size_t file_ = 0;
    bool anyFailed_ = false;
    std::string title_;
};

}  // namespace

int showInWindow(const ViewOptions& options) {
    return ViewerWindow(options).run();
}

}  // namespace s3d::viewer
