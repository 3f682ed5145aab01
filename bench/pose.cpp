#include <algorithm>
#include <cmath>
#include <random>

#include <sprite3d/sprite3d.h>

#include "benchmarks.h"
#include "comparison.h"
#include "fixtures/shapes.h"
#include "fixtures/textbook_pose.h"
#include "real_keys.h"

namespace s3d::bench {
namespace {

constexpr std::size_t characters = 1000;
constexpr std::uint32_t joints = 64;
constexpr double duration = 2;

enum class Play { Forwards, Seeking, Blending };

/// The characters' times: a frame later with each call, or anywhere in the clip.
class Clocks {
public:
    explicit Clocks(bool seeking) : seeking_(seeking) { scatter(); }

    const std::vector<double>& next() {
        if (seeking_) scatter();
        for (double& time : times_) time = std::fmod(time + 1.0 / 60, duration);
        return times_;
    }

private:
    void scatter() {
        for (double& time : times_) time = std::uniform_real_distribution<double>(0, duration)(chance_);
    }

    bool seeking_;
    std::minstd_rand chance_;  // Unseeded: both sides must get the same times.
    std::vector<double> times_ = std::vector<double>(characters);
};

double measure(const std::shared_ptr<const Model>& model, Play play, std::string_view title) {
    constexpr float secondWeight = 0.4f;
    const bool seeking = play == Play::Seeking;
    std::vector textbook(characters, test::TextbookPose(model->data(), model->clips()[0], model->clips()[1]));
    Clocks textbookClocks(seeking);
    const auto poseByTextbook = [&] {
        const std::vector<double>& times = textbookClocks.next();
        for (std::size_t i = 0; i < characters; ++i) {
            const auto time = static_cast<float>(times[i]);
            if (play == Play::Blending) {
                textbook[i].computeBlend(time, time, secondWeight);
            } else {
                textbook[i].compute(time);
            }
        }
    };

    std::vector<std::shared_ptr<Sprite3D>> sprites;
    while (sprites.size() < characters) {
        Animator& animator = sprites.emplace_back(Sprite3D::create(model))->animator();
        if (play == Play::Blending) {
            animator.playBlend({{0, 1 - secondWeight}, {1, secondWeight}});
        } else {
            animator.play(0);
        }
    }
    Clocks ourClocks(seeking);
    const auto poseOurs = [&] {
        const std::vector<double>& times = ourClocks.next();
        for (std::size_t i = 0; i < characters; ++i) {
            sprites[i]->animator().seek(times[i]);
            (void)sprites[i]->jointTransform(0);  // Asking for one joint poses all, and makes the palette.
        }
    };

    poseByTextbook();
    poseOurs();
    for (std::size_t i = 0; i < characters * joints; ++i) {
        const glm::mat4 difference =
            sprites[i / joints]->jointTransform(i % joints) - textbook[i / joints].joints[i % joints];
        requireSame(glm::length(difference * glm::vec4(1)) < 2e-3f, "a joint is elsewhere");
    }
    return compare({title, "joint", characters * joints}, {"textbook glm", poseByTextbook}, {"sprite3d", poseOurs});
}

}  // namespace

double measurePose() {
    ModelData data = test::creature({.bones = joints, .duration = duration});
    data.clips.push_back(test::creature({.bones = joints, .duration = duration, .phase = 1}).clips[0]);
    const std::shared_ptr model = Model::create(withRealKeys(std::move(data)));
    return std::min({measure(model, Play::Forwards, "1,000 characters of 64 joints, playing"),
                     measure(model, Play::Seeking, "1,000 characters of 64 joints, seeking"),
                     measure(model, Play::Blending, "1,000 characters of 64 joints, blending two clips")});
}

}  // namespace s3d::bench
