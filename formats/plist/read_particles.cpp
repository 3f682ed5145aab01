#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include <sprite3d/formats/particle_data.h>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/image/inflate.h"
#include "formats/plist/plist_file.h"
#include "formats/text/base64.h"
#include "formats/text/gbk_warning.h"
#include "formats/text/whole_file.h"

namespace s3d {
namespace detail {
namespace {

/// The keys of a particle file. Reading a key removes it, so that the keys left over are those that are not understood.
class ParticleKeys {
public:
    ParticleKeys(const PlistValue& top, std::vector<Warning>& warnings) : warnings_(&warnings) {
        for (const PlistValue& member : top.members()) {
            if (!values_.insert_or_assign(member.key(), member).second)
                warn(member, WarningCode::Repaired, "the key is repeated, and its last value counts");
        }
    }

    /// Removes a key and returns its value. Empty if the key is missing or its value is blank.
    [[nodiscard]] std::optional<PlistValue> take(const std::string& key) {
        const auto entry = values_.extract(key);
        return entry.empty() || entry.mapped().isBlank() ? std::nullopt : std::optional(entry.mapped());
    }

    [[nodiscard]] float number(const std::string& key) {
        const std::optional value = take(key);
        return value ? value->number() : 0;
    }

    [[nodiscard]] std::string text(const std::string& key) {
        const std::optional value = take(key);
        return value ? value->string() : "";
    }

    [[nodiscard]] Varied<float> varied(const std::string& key, const std::string& varianceKey = "") {
        return {number(key), number(varianceKey.empty() ? key + "Variance" : varianceKey)};
    }

    /// Reads an end value, for which −1 means "the same as the start value".
    [[nodiscard]] std::optional<Varied<float>> variedEnd(const std::string& key) {
        const Varied<float> end = varied(key);
        return end.value == -1 ? std::nullopt : std::optional(end);
    }

    [[nodiscard]] Varied<glm::vec4> color(const std::string& stem) {
        const auto channels = [this](const std::string& name) {
            return glm::vec4{number(name + "Red"), number(name + "Green"), number(name + "Blue"),
                             number(name + "Alpha")};
        };
        return {channels(stem), channels(stem + "Variance")};
    }

    void skip(std::initializer_list<const char*> keys) {
        for (const char* key : keys) values_.erase(key);
    }

    void warn(const PlistValue& value, WarningCode code, std::string_view problem) {
        addWarning(*warnings_, code, value.location(), fmt::format("{}: {}", quote(value.key()), problem));
    }

    void warnOfTheRest() {
        for (const auto& [key, value] : values_) warn(value, WarningCode::Unsupported, "the key is not read");
    }

private:
    std::map<std::string, PlistValue> values_;
    std::vector<Warning>* warnings_;
};

constexpr float halfTurn = std::numbers::pi_v<float>;

Varied<float> inRadians(Varied<float> degrees, float sign = 1) {
    return {glm::radians(degrees.value) * sign, glm::radians(degrees.halfRange)};
}

/// `flip` is the file's `yCoordFlipped`, which in this mode scales each step's movement along both axes.
void readGravityMode(ParticleKeys& keys, float flip, ParticleSettings& settings) {
    const auto flipped = [flip](Varied<float> varied) {
        return Varied<float>{varied.value * flip, varied.halfRange * std::abs(flip)};
    };
    settings.spread = {keys.number("sourcePositionVariancex"), keys.number("sourcePositionVariancey"), 0};
    settings.speed = flipped(keys.varied("speed"));
    settings.gravity = glm::vec3{keys.number("gravityx"), keys.number("gravityy"), 0} * flip;
    settings.radialAcceleration = flipped(keys.varied("radialAcceleration", "radialAccelVariance"));
    settings.tangentialAcceleration = flipped(keys.varied("tangentialAcceleration", "tangentialAccelVariance"));

    const std::optional aligns = keys.take("rotationIsDir");
    settings.alignsToLaunch = aligns && aligns->boolean();
    if (!settings.alignsToLaunch) return;
    // cocos2d-x replaces the start rotation by the direction before the flip, and keeps the rate of spin.
    const Varied<float> start = std::exchange(settings.startRotation, {flip < 0 ? halfTurn : 0});
    settings.endRotation = {settings.startRotation.value + settings.endRotation.value - start.value,
                            std::hypot(settings.endRotation.halfRange, start.halfRange)};
}

void readRadiusMode(ParticleKeys& keys, float flip, ParticleSettings& settings) {
    settings.mode = EmitterMode::Radius;
    settings.startRadius = keys.varied("maxRadius");
    settings.endRadius = keys.variedEnd("minRadius");
    Varied<float> degreesPerSecond = keys.varied("rotatePerSecond");
    // cocos2d-x truncates these three values in the files of Particle Designer 2, which have a `configName`.
    if (!keys.text("configName").empty()) {
        settings.startRadius.value = std::trunc(settings.startRadius.value);
        if (settings.endRadius) settings.endRadius->value = std::trunc(settings.endRadius->value);
        degreesPerSecond.value = std::trunc(degreesPerSecond.value);
    }
    settings.angularSpeed = inRadians(degreesPerSecond, flip);
    // In a file's radius mode, a particle lies opposite its angle.
    settings.angle.value = halfTurn + settings.angle.value * flip;
}

float readFlip(ParticleKeys& keys) {
    const std::optional flip = keys.take("yCoordFlipped");
    if (!flip) return 1;
    const float factor = flip->number();
    if (std::abs(factor) != 1) keys.warn(*flip, WarningCode::Repaired, "expected 1 or -1, so only its sign counts");
    return factor < 0 ? -1 : 1;
}

void readParticleMotion(ParticleKeys& keys, ParticleSettings& settings) {
    const float flip = readFlip(keys);
    const std::optional type = keys.take("emitterType");
    if (!type || type->number() == 0) {
        readGravityMode(keys, flip, settings);
    } else if (type->number() == 1) {
        readRadiusMode(keys, flip, settings);
    } else {
        type->fail(fmt::format("expected 0 for gravity or 1 for radius, found {}", type->number()));
    }
    // Editors write the keys of both modes.
    keys.skip({"sourcePositionVariancex", "sourcePositionVariancey", "speed", "speedVariance", "gravityx", "gravityy",
               "radialAcceleration", "radialAccelVariance", "tangentialAcceleration", "tangentialAccelVariance",
               "rotationIsDir", "maxRadius", "maxRadiusVariance", "minRadius", "minRadiusVariance", "rotatePerSecond",
               "rotatePerSecondVariance", "configName"});
}

ParticleSettings readParticleSettings(ParticleKeys& keys, const Limits& limits) {
    ParticleSettings settings{.maxParticles = 0};
    if (const std::optional most = keys.take("maxParticles")) {
        if (most->number() < 0) most->fail("must not be below 0");
        settings.maxParticles = static_cast<std::size_t>(most->number());
        if (settings.maxParticles > limits.particles)
            throw limitError(most->location(), "particles", settings.maxParticles, "particles", limits.particles);
    }
    if (const float duration = keys.number("duration"); duration != -1) settings.duration = std::max(duration, 0.0f);
    settings.life = keys.varied("particleLifespan");
    settings.startColor = keys.color("startColor");
    settings.endColor = keys.color("finishColor");
    settings.startSize = keys.varied("startParticleSize");
    settings.endSize = keys.variedEnd("finishParticleSize");
    // A file's rotations are clockwise, but its angle is not.
    settings.startRotation = inRadians(keys.varied("rotationStart"), -1);
    settings.endRotation = inRadians(keys.varied("rotationEnd"), -1);
    settings.angle = inRadians(keys.varied("angle"));
    readParticleMotion(keys, settings);
    return settings;
}

void readBlendFactor(ParticleKeys& keys, const std::string& key, ParticleData& data, int& factor) {
    const std::optional value = keys.take(key);
    if (!value) {
        return addWarning(data.warnings, WarningCode::Repaired, {.file = data.file},
                          fmt::format("the key '{}' is missing, and is taken to be {}", key, factor));
    }
    const auto number = static_cast<int>(value->number());
    if (number == 0 || number == 1 || (number >= 768 && number <= 775)) {
        factor = number;
    } else {
        keys.warn(*value, WarningCode::Unsupported, fmt::format("the blend factor {} is drawn as {}", number, factor));
    }
}

void readParticleTexture(ParticleKeys& keys, const Limits& limits, ParticleData& data) {
    data.texture = keys.text("textureFileName");
    const std::optional embedded = keys.take("textureImageData");
    if (!embedded) return;
    try {
        std::vector<std::byte> bytes = decodeBase64(embedded->content());
        if (looksDeflated(bytes)) bytes = inflateStream(bytes, embedded->location(), limits);
        data.embeddedTexture = std::make_shared<const std::vector<std::byte>>(std::move(bytes));
    } catch (const Error& error) {
        keys.warn(*embedded, error.code() == ErrorCode::Unsupported ? WarningCode::Unsupported : WarningCode::Repaired,
                  error.cause());
    }
}

}  // namespace
}  // namespace detail

ParticleData readParticles(std::string_view path, const ReadOptions& options) {
    return readParticles(detail::readWholeFile(path, options), path, options);
}

ParticleData readParticles(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    using namespace detail;
    const PlistFile file(bytes, name, options.limits);
    if (!file.has("maxParticles")) {
        file.refuse(file.has("frames") ? "not a particle system, but a sprite sheet"
                                       : "not a particle system: the property list has no 'maxParticles'");
    }
    ParticleData data{.file = std::string(name)};
    ParticleKeys keys(file.top(), data.warnings);
    data.settings = readParticleSettings(keys, options.limits);
    data.position = {keys.number("sourcePositionx"), keys.number("sourcePositiony")};
    readBlendFactor(keys, "blendFuncSource", data, data.blendSource);
    readBlendFactor(keys, "blendFuncDestination", data, data.blendDestination);
    readParticleTexture(keys, options.limits, data);
    if (!systemConvertsGbk()) warnOfGbkAsLatin1(std::array{std::string_view(data.texture)}, data.file, data.warnings);
    // Editors write these keys, and cocos2d-x reads none of them.
    keys.skip({"emissionRate", "positionType", "absolutePosition", "blendAdditive"});
    keys.warnOfTheRest();
    return data;
}

}  // namespace s3d
