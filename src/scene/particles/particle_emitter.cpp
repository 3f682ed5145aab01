#include <sprite3d/scene/particle_emitter.h>

#include <limits>
#include <stdexcept>

#include "scene/frame_writer.h"
#include "scene/particles/particle_quads.h"
#include "scene/scene_state.h"
#include "scene/scene_walk.h"
#include "scene/transforms.h"

namespace s3d {

/// The implementation of an emitter: its clock, and the link between its pool of particles and the scene tree.
class ParticleEmitter::State final : public detail::TimedNode {
public:
    using TimedNode::TimedNode;

    void advance(double seconds) override {
        step(seconds);
        if (!isFinished() || !awaitsFinish) return;
        awaitsFinish = false;
        reportFinish();
    }

    void deliverFinish() override {
        // The callback is copied, since it may replace itself.
        if (const std::function<void()> callback = onFinish) callback();
        if (removesWhenFinished && isFinished()) owner().removeFromParent();
    }

    /// Time that runs backwards leaves the particles as they are.
    void step(double seconds) {
        if (!(seconds > 0) || isFinished()) return;
        std::size_t births = std::min(dueBurst, pool.room());
        dueBurst = 0;
        if (isEmitting) births += takeBirths(seconds, pool.room() - births);
        // `birthplace` is called only when needed, because it poses any model that the emitter is attached to.
        if (births > 0) pool.add(births, birthplace());
        constexpr double longestStep = 1e9;
        pool.advance(static_cast<float>(std::min(seconds, longestStep)));
    }

    [[nodiscard]] bool isFinished() const { return !isEmitting && dueBurst == 0 && pool.size() == 0; }

    /// The birthplace of a particle that is born now, in the space that `positionType` selects.
    [[nodiscard]] glm::vec3 birthplace() const {
        if (positionType == ParticlePositionType::Grouped) return glm::vec3(0);
        const Node& node = owner();
        return (positionType == ParticlePositionType::Free ? detail::worldOf(node) : detail::localTransformOf(node))
            .translation();
    }

    /// `camera` is the camera's world transform, or null where particles are drawn flat.
    [[nodiscard]] detail::ParticlePlacement placeFor(const Affine& world, const Affine* camera) const {
        detail::ParticlePlacement placement{{}, world, world.column(0), world.column(1)};
        if (positionType == ParticlePositionType::Grouped) placement.birthplaces = world;
        if (positionType == ParticlePositionType::Relative && owner().parent() != nullptr)
            placement.birthplaces = detail::worldOf(*owner().parent());
        for (glm::vec4& row : placement.offsets.rows) row.w = 0;
        if (camera == nullptr || orientation == ParticleOrientation::Flat) return placement;

        const glm::vec2 roll =
            detail::directionOf(orientation == ParticleOrientation::Billboard ? owner().rotation() : 0);
        const glm::vec3 right = glm::normalize(camera->column(0));
        const glm::vec3 up = glm::normalize(camera->column(1));
        placement.right = (right * roll.x + up * roll.y) * glm::length(world.column(0));
        placement.up = (up * roll.x - right * roll.y) * glm::length(world.column(1));
        if (orientation == ParticleOrientation::Billboard) {
            const glm::vec3 out = glm::cross(right, up) * glm::length(world.column(2));
            placement.offsets = Affine::fromMatrix(glm::mat4(glm::mat3(placement.right, placement.up, out)));
        }
        return placement;
    }

    /// Empty if the sprite frame has no area.
    [[nodiscard]] std::optional<detail::ParticleAppearance> appearanceFor(const glm::vec4& color,
                                                                          BlendFunc blendFunc) const {
        std::array<detail::Patch, 9> patches{detail::Patch{{0, 0}, {1, 0}, {0, 1}, {0, 1, 1, 0}}};
        if (frame.texture && isPartOfTexture &&
            detail::fitFrame(frame.layout, frame.texture->size(), {{1, 1}}, patches) == 0)
            return std::nullopt;
        // Alpha must count only once: where the blend function multiplies by alpha, the colour must not be
        // premultiplied.
        const bool blendsByAlpha = blendFunc.source == BlendFactor::SourceAlpha;
        return detail::ParticleAppearance{patches[0],
                                          {glm::vec3(color) * (blendsByAlpha ? 1 : std::min(color.a, 1.0f)), color.a},
                                          !blendsByAlpha && blendFunc != straightBlendFunc};
    }

    detail::ParticlePool pool;
    SpriteFrame frame;
    bool isPartOfTexture = false;
    /// The effect's blend function, unless that is the normal one. cocos2d-x draws all other blend functions with
    /// straight colours.
    std::optional<BlendFunc> straightBlendFunc;
    ParticlePositionType positionType = ParticlePositionType::Free;
    ParticleOrientation orientation = ParticleOrientation::Billboard;
    bool isSeeded = false;
    bool isEmitting = true;
    double elapsed = 0;
    double storedSeconds = 0;  ///< Emission time that has not yet added up to a whole birth.
    std::size_t dueBurst = 0;
    bool awaitsFinish = true;
    bool removesWhenFinished = false;
    std::function<void()> onFinish;

private:
    [[nodiscard]] std::size_t takeBirths(double seconds, std::size_t room) {
        const ParticleSettings& settings = pool.settings();
        elapsed += seconds;
        if (settings.duration && elapsed > static_cast<double>(*settings.duration)) isEmitting = false;
        if (room == 0 || (!settings.rate && settings.life.value == 0)) return room;
        const double rate = settings.rate
                                ? static_cast<double>(*settings.rate)
                                : static_cast<double>(settings.maxParticles) / static_cast<double>(settings.life.value);
        if (!(rate > 0)) return 0;
        // Steps that add up to a whole birth must produce that birth despite rounding.
        constexpr double slack = 1e-6;
        storedSeconds += seconds;
        const double births = std::clamp(std::floor(storedSeconds * rate + slack), 0.0, static_cast<double>(room));
        storedSeconds -= births / rate;
        return static_cast<std::size_t>(births);
    }
};

namespace {

/// True if the emitter is drawn with a depth test: in the world, or in a 2D layer below a model or a node that shares
/// depth.
bool liesInDepth(const Node& node) {
    for (const Node* at = &node; at != nullptr; at = at->parent()) {
        if (detail::traitsOf(*at).isModel || at->sharesDepth()) return true;
        if (detail::traitsOf(*at).isLayer) return false;
    }
    return true;
}

}  // namespace

std::shared_ptr<ParticleEmitter> ParticleEmitter::create(const std::shared_ptr<const ParticleEffect>& effect) {
    return std::make_shared<ParticleEmitter>(effect);
}

std::shared_ptr<ParticleEmitter> ParticleEmitter::create(const ParticleSettings& settings,
                                                         std::shared_ptr<const Texture> texture) {
    return create(ParticleEffect::create({.settings = settings}, std::move(texture)));
}

ParticleEmitter::ParticleEmitter(const std::shared_ptr<const ParticleEffect>& effect)
    : state_(std::make_unique<State>(*this)) {
    if (!effect) throw std::invalid_argument("ParticleEmitter: the effect is null");
    setSettings(effect->data().settings);
    setTexture(effect->texture());
    setBlendFunc(effect->blendFunc());
    if (effect->blendFunc() != blend::normal) state_->straightBlendFunc = effect->blendFunc();
}

ParticleEmitter::~ParticleEmitter() = default;

void ParticleEmitter::setSettings(const ParticleSettings& settings) {
    state_->pool.setSettings(settings);
}

const ParticleSettings& ParticleEmitter::settings() const {
    return state_->pool.settings();
}

void ParticleEmitter::setTexture(std::shared_ptr<const Texture> texture) {
    state_->frame = {.texture = std::move(texture)};
    state_->isPartOfTexture = false;
}

void ParticleEmitter::setFrame(const SpriteFrame& frame) {
    state_->frame = frame;
    state_->isPartOfTexture = true;
}

const std::shared_ptr<const Texture>& ParticleEmitter::texture() const {
    return state_->frame.texture;
}

void ParticleEmitter::setPositionType(ParticlePositionType type) {
    if (state_->positionType == type) return;
    state_->positionType = type;
    state_->pool.moveBirthplaces(state_->birthplace());
}

ParticlePositionType ParticleEmitter::positionType() const {
    return state_->positionType;
}

void ParticleEmitter::setParticleOrientation(ParticleOrientation orientation) {
    state_->orientation = orientation;
}

ParticleOrientation ParticleEmitter::particleOrientation() const {
    return state_->orientation;
}

void ParticleEmitter::setSeed(std::uint32_t seed) {
    state_->pool.seed(seed);
    state_->isSeeded = true;
}

void ParticleEmitter::start() {
    state_->isEmitting = state_->awaitsFinish = true;
    state_->elapsed = state_->storedSeconds = 0;
}

void ParticleEmitter::stop() {
    state_->isEmitting = false;
}

void ParticleEmitter::burst(std::size_t count) {
    state_->dueBurst += std::min(count, std::numeric_limits<std::size_t>::max() - state_->dueBurst);
    state_->awaitsFinish = state_->awaitsFinish || count > 0;
}

void ParticleEmitter::clear() {
    state_->pool.truncate(0);
    state_->dueBurst = 0;
}

void ParticleEmitter::simulate(double seconds) {
    constexpr double anHour = 3600;
    constexpr double stepsPerSecond = 60;
    if (!(seconds >= 0 && seconds <= anHour))
        throw std::invalid_argument("particles can be simulated for 0 to 3600 seconds at once");
    for (long left = std::lround(seconds * stepsPerSecond); left > 0; --left) state_->step(1 / stepsPerSecond);
}

bool ParticleEmitter::emitting() const {
    return state_->isEmitting;
}

bool ParticleEmitter::finished() const {
    return state_->isFinished();
}

void ParticleEmitter::setOnFinish(std::function<void()> callback) {
    state_->onFinish = std::move(callback);
}

void ParticleEmitter::setRemovesWhenFinished(bool removes) {
    state_->removesWhenFinished = removes;
    state_->awaitsFinish = state_->awaitsFinish || removes;
}

std::size_t ParticleEmitter::particleCount() const {
    return state_->pool.size();
}

ParticleState ParticleEmitter::particle(std::size_t index) const {
    return state_->pool.stateOf(index);
}

AABB ParticleEmitter::boundingBox() const {
    const Affine camera =
        scene() == nullptr || detail::isInLayer(*this) ? Affine() : detail::worldOf(scene()->camera());
    return state_->placeFor(detail::worldOf(*this), liesInDepth(*this) ? &camera : nullptr).boxAround(state_->pool);
}

detail::Extent ParticleEmitter::contentExtent() const {
    // Particles stay behind in the world and turn with the camera, so no box in the emitter's space would stay valid.
    return detail::Extent::unbounded();
}

void ParticleEmitter::addToFrame(const detail::DrawContext& context) {
    const auto& [writer, walk, world, color] = context;
    const detail::ParticlePool& pool = state_->pool;
    const std::optional appearance = state_->appearanceFor(color, blendFunc());
    if (!(color.a > 0) || !appearance) return;
    detail::QuadState quadState = detail::stateOf(*this, state_->frame.texture.get());
    if (state_->frame.premultiplied) quadState.texels = detail::Texels::Premultiplied;
    // An empty command lets a renderer prepare the texture before the first birth.
    if (walk.isPrewarm()) return void(writer.addQuads(0, quadState));
    if (pool.size() == 0) return;

    const Affine camera = Affine::fromMatrix(writer.view().viewMatrix).inverse();
    const detail::ParticlePlacement placement = state_->placeFor(world, writer.hasDepth() ? &camera : nullptr);
    if (!writer.startShape(placement.boxAround(pool), Affine())) return;
    detail::writeParticleQuads(pool, placement, *appearance,
                               writer.addQuads(static_cast<std::uint32_t>(pool.size()), quadState));
}

void ParticleEmitter::joinScene(detail::SceneState& scene) {
    scene.effects.add(*state_, state_->registrySlot);
    if (!state_->isSeeded) setSeed(++scene.emittersSeeded);
}

void ParticleEmitter::leaveScene(detail::SceneState& scene) {
    scene.effects.remove(state_->registrySlot);
}

}  // namespace s3d
