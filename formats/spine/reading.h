#pragma once

#include <map>

#include "core/diagnostics.h"
#include "formats/spine/skeleton_data.h"
#include "formats/text/json.h"

// What the parts of the skeleton reader share.
namespace s3d::detail::spine {

// Each throws for a value of another type or out of range, and takes the last argument for an absent member.
[[nodiscard]] float numberIn(const JsonValue& object, std::string_view key, float otherwise = 0);
[[nodiscard]] std::uint32_t countIn(const JsonValue& object, std::string_view key, std::uint32_t otherwise = 0);
[[nodiscard]] bool flagIn(const JsonValue& object, std::string_view key, bool otherwise = false);
[[nodiscard]] std::string textIn(const JsonValue& object, std::string_view key, std::string_view otherwise = "");
[[nodiscard]] glm::vec4 colorIn(const JsonValue& object, std::string_view key, glm::vec4 otherwise = glm::vec4(1));
/// The place of its word among `words`, in any letter case; 0 if it is absent.
[[nodiscard]] std::size_t choiceIn(const JsonValue& object, std::string_view key,
                                   std::initializer_list<std::string_view> words);
[[nodiscard]] Inheritance inheritanceIn(const JsonValue& object, std::string_view key);

[[nodiscard]] std::span<const float> finiteNumbers(const JsonValue& array);
/// A number of `owner` as an index. It must be whole, and below `end`.
[[nodiscard]] std::uint32_t indexBelow(float number, std::size_t end, const JsonValue& owner, std::string_view what);

/// The records of one kind by name.
class Names {
public:
    explicit Names(std::string_view kind) : kind_(kind) {}

    /// Gives the name the next index, unless one is given. @throws Error, at `place`, if it is taken.
    void add(const std::string& name, const JsonValue& place, std::optional<std::size_t> index = {});
    /// @throws Error, at `place`, if there is none.
    [[nodiscard]] std::uint32_t find(const std::string& name, const JsonValue& place) const;
    /// By the value's text.
    [[nodiscard]] std::uint32_t find(const JsonValue& name) const { return find(name.string(), name); }
    /// By the member's name.
    [[nodiscard]] std::uint32_t findKey(const JsonValue& member) const { return find(member.key(), member); }

private:
    std::string_view kind_;
    std::map<std::string, std::uint32_t> indices_;
};

/// A skeleton while it is being read.
struct Reading {
    /// Appends channels of one kind, and returns the first.
    std::uint32_t addChannels(ChannelKind kind, std::uint32_t bone, std::initializer_list<float> restValues);
    /// Adds the key if it is new.
    std::uint32_t keyOf(std::uint32_t slot, const std::string& name);
    /// @throws Error if the skin has none there.
    [[nodiscard]] std::uint32_t attachmentOf(std::uint32_t skin, std::uint32_t slot, const std::string& key,
                                             const JsonValue& place) const;

    /// @throws Error if `value` is past `limit`, which is that member of `Limits`.
    template <typename Number>
    void checkLimit(const JsonValue& place, std::string_view what, Number value, std::string_view member,
                    Number limit) const {
        if (value > limit) throw limitError(document.locate(place.offset()), what, value, member, limit);
    }
    void warn(WarningCode code, const JsonValue& place, std::string message);

    const JsonDocument& document;
    const Limits& limits;
    int version = 0;  ///< 42 for 4.2.
    SkeletonData data{};
    Names bones{"bone"};
    Names slots{"slot"};
    Names skins{"skin"};
    Names events{"event"};
    /// By the place of their rule in `Constraint::rule`.
    std::array<Names, 3> constraints{Names("IK constraint"), Names("transform constraint"), Names("path constraint")};
    std::vector<Marker> eventDefaults{};
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> keys{};           ///< By slot and name.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> attachments{};  ///< By skin and key.
};

/// The members that list each kind of constraint, in the same order.
inline constexpr std::array<std::string_view, 3> constraintMembers{"ik", "transform", "path"};

/// The mixes of a transform or a path constraint or of one of its keys, in the order of `CopyChannel`.
[[nodiscard]] std::array<float, 6> mixesIn(const JsonValue& object, int version);

// In the order in which they depend on each other, after bones and slots.
void readConstraints(const JsonValue& root, Reading& reading);
void readSkins(const JsonValue& root, Reading& reading);
void readClips(const JsonValue& root, Reading& reading);

}  // namespace s3d::detail::spine
