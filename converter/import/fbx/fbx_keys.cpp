#include "import/fbx/fbx_keys.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/diagnostics.h"

namespace s3d::detail {
namespace {

/// Runs of keys share flags and four floats: two slopes, both weights packed into one, and a velocity.
void readKeyAttributes(const FbxDocument& document, const FbxRecord& curve, std::span<FbxStoredKey> keys) {
    constexpr int firstVersionWithFloatBits = 7200;
    constexpr double wholeWeight = 9999;
    const std::vector<double> flagsOfRuns = document.numbers(curve["KeyAttrFlags"]);
    const std::vector<double> lengths = document.numbers(curve["KeyAttrRefCount"]);
    const std::vector<double> floats =
        document.numbers(curve["KeyAttrDataFloat"], document.version() >= firstVersionWithFloatBits);
    const std::size_t runs = std::min({flagsOfRuns.size(), lengths.size(), floats.size() / 4});

    std::size_t run = 0;
    double left = runs == 0 ? 0 : lengths[0];
    for (FbxStoredKey& key : keys) {
        while (!(left > 0) && run + 1 < runs) left = lengths[++run];
        if (!(left > 0) || !(std::abs(flagsOfRuns[run]) < 1e10)) return;
        --left;
        const double* data = &floats[4 * run];
        const auto weights = std::bit_cast<std::uint32_t>(static_cast<float>(data[2]));
        key.flags = static_cast<std::uint32_t>(static_cast<std::int64_t>(flagsOfRuns[run]));
        key.tangents = {data[0], data[1], data[2]};
        key.weights = glm::dvec2(weights & 0xFFFFU, weights >> 16U) / wholeWeight;
        key.hasVelocity = key.has(FbxStoredKey::HasVelocity) && data[3] != 0;
    }
}

std::vector<FbxStoredKey> readFbx7Keys(const FbxDocument& document, const FbxRecord& curve) {
    const std::vector<double> ticks = document.numbers(curve["KeyTime"]);
    const std::vector<double> values = document.numbers(curve["KeyValueFloat"]);
    if (ticks.size() != values.size())
        throw Error(ErrorCode::Malformed, document.locate(curve), "a curve's times are not as many as its values");
    std::vector<FbxStoredKey> keys;
    keys.reserve(ticks.size());
    for (std::size_t i = 0; i < ticks.size(); ++i) keys.push_back({ticks[i], values[i]});
    readKeyAttributes(document, curve, keys);
    return keys;
}

/// FBX 6 has one list of numbers and letters: time, value, a letter for the interpolation, and whatever that takes.
///
///     0,1.5,L      0,1.5,C,s      0,1.5,U,s,<slope out>,<next slope in>,a,<weight out>,<next weight in>
class Fbx6KeyReader {
public:
    Fbx6KeyReader(const FbxDocument& document, const FbxRecord& list)
        : document_(document), list_(list), rest_(list.values) {}

    std::vector<FbxStoredKey> readAll() {
        std::vector<FbxStoredKey> keys;
        while (!rest_.empty()) keys.push_back(readKey());
        return keys;
    }

private:
    [[nodiscard]] Error damaged(std::string cause) const {
        return {ErrorCode::Malformed, document_.locate(list_), std::move(cause)};
    }

    /// The next value's letter; 0 if the next value is a number, or if there is none.
    [[nodiscard]] char nextLetter() const { return rest_.empty() ? '\0' : rest_.front().letter; }

    char takeLetter() {
        const char letter = nextLetter();
        if (letter != 0) rest_ = rest_.subspan(1);
        return letter;
    }

    double takeNumber() {
        if (rest_.empty() || nextLetter() != 0) throw damaged("a key of a curve lacks a number");
        const double number = rest_.front().number;
        rest_ = rest_.subspan(1);
        return number;
    }

    FbxStoredKey readKey() {
        FbxStoredKey key;
        key.ticks = takeNumber();
        key.value = takeNumber();
        const char mode = takeLetter();
        if (mode == 'C') {
            key.flags = FbxStoredKey::Constant;
            if (takeLetter() == 'n') key.flags |= FbxStoredKey::ConstantNext;
        } else if (mode == 'U') {
            readSlopes(key);
            while (nextLetter() != 0) readWeights(key);
        } else if (mode != 'L') {
            throw damaged("a key of a curve has the unknown interpolation " + quote({&mode, 1}));
        }
        return key;
    }

    void readSlopes(FbxStoredKey& key) {
        const char mode = takeLetter();
        const std::size_t kind = std::string_view("adsbpqt").find(mode);
        if (kind == std::string_view::npos)
            throw damaged("a key of a curve has the unknown tangent mode " + quote({&mode, 1}));
        const int count = mode == 'a' ? 0 : mode == 'd' ? 1 : mode == 't' ? 3 : 2;
        for (int i = 0; i < count; ++i) key.tangents[i] = takeNumber();
        // The other modes are automatic tangents, and their numbers are biases.
        key.flags = FbxStoredKey::Cubic;
        if (mode == 's' || mode == 'b') key.flags |= FbxStoredKey::TangentUser;
        if (mode == 't') key.flags |= FbxStoredKey::TangentTcb;
    }

    /// Reads a group of tangent weights. A second group of the same form holds velocities.
    void readWeights(FbxStoredKey& key) {
        const char mode = takeLetter();
        const bool isVelocity = key.has(FbxStoredKey::WeightedOut | FbxStoredKey::WeightedNextIn);
        for (const int side : {0, 1}) {
            if (mode != 'a' && mode != "rl"[side]) continue;
            const double number = takeNumber();
            key.hasVelocity = key.hasVelocity || (isVelocity && number != 0);
            if (isVelocity) continue;
            key.weights[side] = number;
            key.flags |= side == 0 ? FbxStoredKey::WeightedOut : FbxStoredKey::WeightedNextIn;
        }
    }

    const FbxDocument& document_;
    const FbxRecord& list_;
    std::span<const FbxValue> rest_;
};

}  // namespace

std::vector<FbxStoredKey> readFbxKeys(const FbxDocument& document, const FbxRecord& curve) {
    std::vector<FbxStoredKey> keys =
        document.isVersion6() ? Fbx6KeyReader(document, curve["Key"]).readAll() : readFbx7Keys(document, curve);
    const auto hasTime = [](const FbxStoredKey& key) { return std::isfinite(key.ticks); };
    if (!std::ranges::all_of(keys, hasTime) || !std::ranges::is_sorted(keys, {}, &FbxStoredKey::ticks))
        throw Error(ErrorCode::Malformed, document.locate(curve), "a curve's times are out of order");
    return keys;
}

}  // namespace s3d::detail
