#pragma once

#include <map>

#include "core/diagnostics.h"
#include "formats/spine/skeleton_data.h"
#include "formats/text/json.h"

// What the parts of the skeleton reader share.
namespace s3d::detail::spine {

// These functions read a member of `object`. Each throws Error for a value of another type or out of range, and returns
// its last argument for an absent member.
[[nodiscard]] float numberIn(const JsonValue& object, std::string_view key, float otherwise = 0);
[[nodiscard]] std::uint32_t countIn(const JsonValue& object, std::string_view key, std::uint32_t otherwise = 0);
[[nodiscard]] bool flagIn(const JsonValue& object, std::string_view key, bool otherwise = false);
[[nodiscard]] std::string textIn(const JsonValue& object, std::string_view key, std::string_view otherwise = "");
[[nodiscard]] glm::vec4 colorIn(const JsonValue& object, std::string_view key, glm::vec4 otherwise = glm::vec4(1));
/// The index of the member's string among `words`, in any letter case; 0 if the member is absent.
[[nodiscard]] std::size_t choiceIn(const JsonValue& object, std::string_view key,
                                   std::initializer_list<std::string_view> words);
[[nodiscard]] Inheritance inheritanceIn(const JsonValue& object, std::string_view key);

[[nodiscard]] std::span<const float> finiteNumbers(const JsonValue& array);
/// Converts a number to an index. Throws Error, at `owner`, unless it is whole and below `end`.
[[nodiscard]] std::uint32_t indexBelow(float number, std::size_t end, const JsonValue& owner, std::string_view what);

/// Maps the names of one kind of record, such as bones, to their indices.
class NameTable {
public:
    explicit NameTable(std::string_view kind) : kind_(kind) {}

    /// Gives the name `index`, or else the next free index.
    ///
    /// @throws Error, at `place`, if the name is taken.
    void add(const std::string& name, const JsonValue& place, std::optional<std::size_t> index = {});
    /// @throws Error, at `place`, if the name is unknown.
    [[nodiscard]] std::uint32_t find(const std::string& name, const JsonValue& place) const;
    /// Looks up the string that the value holds.
    [[nodiscard]] std::uint32_t find(const JsonValue& name) const { return find(name.string(), name); }
    /// Looks up the member's own name.
    [[nodiscard]] std::uint32_t findKey(const JsonValue& member) const { return find(member.key(), member); }

private:
    std::string_view kind_;
    std::map<std::string, std::uint32_t> indices_;
};

/// A skeleton while it is being read, with the tables that resolve its names.
struct SkeletonBuilder {
    /// Appends channels of one kind, and returns the index of the first.
    std::uint32_t addChannels(ChannelKind kind, std::uint32_t bone, std::initializer_list<float> restValues);
    /// The index in `data.keys` of an attachment name in a slot. Adds the key if it is new.
    std::uint32_t keyOf(std::uint32_t slot, const std::string& name);
    /// @throws Error if the skin has no such attachment in the slot.
    [[nodiscard]] std::uint32_t attachmentOf(std::uint32_t skin, std::uint32_t slot, const std::string& key,
                                             const JsonValue& place) const;

    /// @throws Error if `value` exceeds `limit`, which is the member of `Limits` named `member`.
    template <typename Number>
    void checkLimit(const JsonValue& place, std::string_view what, Number value, std::string_view member,
                    Number limit) const {
        if (value > limit) throw limitError(document.locate(place.offset()), what, value, member, limit);
    }
    void warn(WarningCode code, const JsonValue& place, std::string message);

    const JsonDocument& document;
    const Limits& limits;
    int version = 0;  ///< Major and minor version as one number: 42 for 4.2.
    SkeletonData data{};
    NameTable bones{"bone"};
    NameTable slots{"slot"};
    NameTable skins{"skin"};
    NameTable events{"event"};
    /// One table for each kind of constraint, in the order of the alternatives of `Constraint::rule`.
    std::array<NameTable, 3> constraints{NameTable("IK constraint"), NameTable("transform constraint"),
                                         NameTable("path constraint")};
    std::vector<Marker> eventDefaults{};
    /// Indices into `data.keys`, by slot and name.
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> keys{};
    /// Indices into `data.attachments`, by skin and key.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> attachments{};
};

/// The JSON members that list each kind of constraint, in the order of `SkeletonBuilder::constraints`.
inline constexpr std::array<std::string_view, 3> constraintMembers{"ik", "transform", "path"};

/// The mixes of a transform or a path constraint or of one of its keys, in the order of `TransformChannel`.
[[nodiscard]] std::array<float, 6> mixesIn(const JsonValue& object, int version);

// Call these in this order, after bones and slots have been read: each refers to the records of those before it.
void readConstraints(const JsonValue& root, SkeletonBuilder& builder);
void readSkins(const JsonValue& root, SkeletonBuilder& builder);
void readClips(const JsonValue& root, SkeletonBuilder& builder);

}  // namespace s3d::detail::spine
