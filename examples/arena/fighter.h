#pragma once

#include "game.h"

namespace arena {

/// A fox with an outline, a sword, a name tag and a health bar.
class Fighter final : public s3d::Sprite3D {
public:
    static constexpr float reach = 1.35f;

    Fighter(s3d::Assets& assets, const std::string& name, int health, glm::vec3 tint);

    /// Along the ground. No direction stands still.
    void go(glm::vec3 direction, bool running, double seconds);
    /// Goes up to the other, and attacks once it is within reach.
    void charge(const Fighter& other, bool running, double seconds);
    void attack();
    /// Takes a blow, if the other stands near and faces this way.
    void sufferBlowOf(const Fighter& other, int damage, glm::vec3 numberColor);

    [[nodiscard]] bool alive() const { return health_ > 0; }
    [[nodiscard]] bool attacking() const { return animator().isPlaying(attack_); }
    [[nodiscard]] float healthLeft() const { return static_cast<float>(health_) / static_cast<float>(fullHealth_); }

    /// Called at the moment of the clip at which the blade lands.
    std::function<void()> onBlow;

private:
    void onUpdate(double seconds) override;
    void turnTo(glm::vec3 direction, double seconds);

    s3d::Clip attack_;
    int health_;
    int fullHealth_;
    s3d::Assets& assets_;
    std::shared_ptr<s3d::Node> tag_;
    std::shared_ptr<s3d::Sprite> bar_;
    std::shared_ptr<s3d::ParticleEmitter> sparks_;
    std::shared_ptr<s3d::RibbonTrail> trail_;
};

}  // namespace arena
