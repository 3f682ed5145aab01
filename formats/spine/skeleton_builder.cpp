#include "formats/spine/skeleton_builder.h"

#include <charconv>
#include <limits>

#include "core/text.h"

namespace s3d::detail::spine {

float numberIn(const JsonValue& object, std::string_view key, float otherwise) {
    // Scripts write null for a number that is not finite.
    const std::optional member = object.find(key, JsonValue::Nulls::Count);
    if (!member) return otherwise;
    const double number = member->number();
    if (!(std::abs(number) <= static_cast<double>(std::numeric_limits<float>::max())))
        member->fail("the number is not finite");
    return static_cast<float>(number);
}

std::uint32_t countIn(const JsonValue& object, std::string_view key, std::uint32_t otherwise) {
    const std::optional member = object.find(key);
    if (!member) return otherwise;
    const double number = member->number();
    if (!(number >= 0 && number <= std::numeric_limits<std::int32_t>::max()) || number != std::floor(number))
        member->fail(fmt::format("expected a whole number from 0, found {}", number));
    return static_cast<std::uint32_t>(number);
}

bool flagIn(const JsonValue& object, std::string_view key, bool otherwise) {
    const std::optional member = object.find(key);
    return member ? member->boolean() : otherwise;
}

std::string textIn(const JsonValue& object, std::string_view key, std::string_view otherwise) {
    const std::optional member = object.find(key);
    return member ? member->string() : std::string(otherwise);
}

glm::vec4 colorIn(const JsonValue& object, std::string_view key, glm::vec4 otherwise) {
    const std::optional member = object.find(key);
    if (!member) return otherwise;
    std::string digits = member->string();
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 6) digits += "ff";
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, bits, 16).ptr != end)
        member->fail(fmt::format("expected a colour as RRGGBB or RRGGBBAA, found {}", quote(member->string())));
    return glm::vec4(bits >> 24U, (bits >> 16U) & 255U, (bits >> 8U) & 255U, bits & 255U) / 255.0f;
}

std::size_t choiceIn(const JsonValue& object, std::string_view key, std::initializer_list<std::string_view> words) {
    const std::optional member = object.find(key);
    if (!member) return 0;
    const auto* found = std::ranges::find(words, toLower(member->string()), toLower);
    if (found == words.end())
        member->fail(fmt::format("{} is not one of {}", quote(member->string()), listNames(words, words.size())));
    return static_cast<std::size_t>(found - words.begin());
}

Inheritance inheritanceIn(const JsonValue& object, std::string_view key) {
    return static_cast<Inheritance>(choiceIn(
        object, key, {"normal", "onlyTranslation", "noRotationOrReflection", "noScale", "noScaleOrReflection"}));
}

std::span<const float> finiteNumbers(const JsonValue& array) {
    const std::span numbers = array.numbers();
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); }))
        array.fail("a number is not finite");
    return numbers;
}

std::uint32_t indexBelow(float number, std::size_t end, const JsonValue& owner, std::string_view what) {
    if (!(number >= 0 && static_cast<double>(number) < static_cast<double>(end)) || number != std::floor(number))
        owner.fail(fmt::format("{} is {}, and must be a whole number from 0 to below {}", what, number, end));
    return static_cast<std::uint32_t>(number);
}

void NameTable::add(const std::string& name, const JsonValue& place, std::optional<std::size_t> index) {
    if (!indices_.emplace(name, static_cast<std::uint32_t>(index.value_or(indices_.size()))).second)
        place.fail(fmt::format("there is already a {} named {}", kind_, quote(name)));
}

std::uint32_t NameTable::find(const std::string& name, const JsonValue& place) const {
    const auto found = indices_.find(name);
    if (found == indices_.end()) place.fail(fmt::format("no {} named {} has been declared", kind_, quote(name)));
    return found->second;
}

std::uint32_t SkeletonBuilder::addChannels(ChannelKind kind, std::uint32_t bone,
                                           std::initializer_list<float> restValues) {
    const auto first = static_cast<std::uint32_t>(data.channels.size());
    data.channels.insert(data.channels.end(), restValues.size(), {kind, bone});
    data.restValues.insert(data.restValues.end(), restValues);
    return first;
}

std::uint32_t SkeletonBuilder::keyOf(std::uint32_t slot, const std::string& name) {
    const auto [entry, isNew] = keys.try_emplace({slot, name}, static_cast<std::uint32_t>(data.keys.size()));
    if (isNew) {
        // A switch channel holds a key's index in a float.
        constexpr std::size_t mostKeys = std::size_t{1} << unsigned{std::numeric_limits<float>::digits};
        if (data.keys.size() == mostKeys)
            throw Error(ErrorCode::Unsupported, {.file = data.file}, "more than 16 million names of attachments");
        data.keys.push_back({name, slot});
        data.slots[slot].keys.push_back(entry->second);
    }
    return entry->second;
}

std::uint32_t SkeletonBuilder::attachmentOf(std::uint32_t skin, std::uint32_t slot, const std::string& key,
                                            const JsonValue& place) const {
    const auto named = keys.find({slot, key});
    const auto found = named == keys.end() ? attachments.end() : attachments.find({skin, named->second});
    if (found == attachments.end()) {
        place.fail(fmt::format("the skin {} has no attachment {} in the slot {}", quote(data.skins[skin].name),
                               quote(key), quote(data.slots[slot].name)));
    }
    return found->second;
}

void SkeletonBuilder::warn(WarningCode code, const JsonValue& place, std::string message) {
    addWarning(data.warnings, code, document.locate(place.offset()), std::move(message));
}

}  // namespace s3d::detail::spine
