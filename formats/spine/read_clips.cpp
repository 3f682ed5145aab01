#include <set>

#include "formats/spine/timeline.h"

namespace s3d::detail::spine {
namespace {

/// `defaults` with the values that an event or one of its keys states.
Marker withValuesIn(const JsonValue& json, Marker defaults) {
    if (const std::optional integer = json.find("int")) {
        if (!(std::abs(integer->number()) <= std::numeric_limits<int>::max())) integer->fail("it is out of range");
        defaults.integer = static_cast<int>(integer->number());
    }
    defaults.number = numberIn(json, "float", defaults.number);
    defaults.text = textIn(json, "string", defaults.text);
    defaults.audio = textIn(json, "audio", defaults.audio);
    defaults.volume = numberIn(json, "volume", defaults.volume);
    defaults.balance = numberIn(json, "balance", defaults.balance);
    return defaults;
}

class ClipReader {
public:
    explicit ClipReader(SkeletonBuilder& builder) : builder_(builder), data_(builder.data) {}

    ClipKeys read(const JsonValue& json) {
        clip_ = {json.key()};
        for (const JsonValue& bone : json.membersOf("bones")) {
            const std::uint32_t channels = data_.bones[builder_.bones.findKey(bone)].channels;
            for (const JsonValue& timeline : bone.members()) readBoneTimeline(timeline, channels);
        }
        for (const JsonValue& slot : json.membersOf("slots")) {
            for (const JsonValue& timeline : slot.members()) readSlotTimeline(timeline, builder_.slots.findKey(slot));
        }
        readConstraintTimelines(json);
        for (const std::string_view spelling : {"ffd", "deform", "attachments"}) {
            for (const JsonValue& skin : json.membersOf(spelling)) readAttachmentTimelines(skin);
        }
        for (const std::string_view spelling : {"drawOrder", "draworder"}) {
            if (const std::optional orders = json.find(spelling)) {
                add(drawOrderChannel,
                    timelineOf(*orders).stepped([this](const JsonValue& key) { return readDrawOrder(key); }));
            }
        }
        if (const std::optional events = json.find("events")) readEvents(timelineOf(*events));
        return std::move(clip_);
    }

private:
    Timeline timelineOf(const JsonValue& array) { return {array, builder_, clip_}; }

    /// Adds a track to the clip, in which each value of `curve` becomes `base` + value × `factor`.
    void add(std::uint32_t channel, Curve curve, float base = 0, float factor = 1) {
        for (glm::vec2& point : curve) point.y = base + point.y * factor;
        if (!curve.empty()) clip_.tracks.push_back({channel, std::move(curve)});
    }

    void skipUnknown(const JsonValue& timeline) {
        builder_.warn(WarningCode::Unsupported, timeline,
                      fmt::format("a timeline of the unknown kind {} is left out", quote(timeline.key())));
    }

    void readBoneTimeline(const JsonValue& json, std::uint32_t channels) {
        const std::string kind = json.key();
        if (kind == "inherit") {
            return add(channels + BoneChannel::Inheritance, timelineOf(json).stepped([](const JsonValue& key) {
                return static_cast<float>(inheritanceIn(key, "inherit"));
            }));
        }
        if (kind == "rotate") return readRotation(timelineOf(json), channels + BoneChannel::Rotation);
        const bool oneAxis = kind.ends_with('x') || kind.ends_with('y');
        const std::string property = kind.substr(0, kind.size() - (oneAxis ? 1 : 0));
        if (property != "translate" && property != "scale" && property != "shear") return skipUnknown(json);

        const bool scales = property == "scale";
        const bool shears = property == "shear";
        const std::uint32_t first = channels + (kind.ends_with('y') ? 1 : 0) +
                                    (scales   ? BoneChannel::ScaleX
                                     : shears ? BoneChannel::ShearX
                                              : BoneChannel::X);
        const Timeline timeline = timelineOf(json);
        for (std::uint32_t axis = 0; axis < (oneAxis ? 1U : 2U); ++axis) {
            const std::string_view member = oneAxis ? "value" : axis == 0 ? "x" : "y";
            Curve curve =
                timeline.eased(axis, [&](const JsonValue& key) { return numberIn(key, member, scales ? 1 : 0); });
            const float rest = data_.restValues[first + axis];
            add(first + axis, std::move(curve), scales ? 0 : rest, scales ? rest : shears ? glm::radians(1.0f) : 1);
        }
    }

    void readRotation(const Timeline& timeline, std::uint32_t channel) {
        float before = 0;
        const auto degreesOf = [&](const JsonValue& key) {
            if (builder_.version >= 40) return numberIn(key, "value");
            // Before 4.0, each key is reached the shortest way round from the previous one.
            before += shortest(numberIn(key, "angle") - before, 360);
            return before;
        };
        add(channel, timeline.eased(0, degreesOf), data_.restValues[channel], glm::radians(1.0f));
    }

    void readSlotTimeline(const JsonValue& json, std::uint32_t slot) {
        const std::string kind = json.key();
        const std::uint32_t channels = data_.slots[slot].channels;
        const bool twoColors = kind == "twoColor" || kind == "rgba2" || kind == "rgb2";
        if (kind == "attachment") {
            add(channels + SlotChannel::Key, timelineOf(json).stepped([&](const JsonValue& key) {
                const std::optional name = key.find("name");
                return name ? static_cast<float>(builder_.keyOf(slot, name->string())) : switchedOff;
            }));
        } else if (kind == "alpha") {
            add(channels + SlotChannel::Alpha,
                timelineOf(json).eased(0, [](const JsonValue& key) { return numberIn(key, "value"); }));
        } else if (twoColors || kind == "color" || kind == "rgba" || kind == "rgb") {
            const Timeline timeline = timelineOf(json);
            std::size_t component = 0;
            const auto addColor = [&](std::string_view member, std::uint32_t first, std::uint32_t count) {
                for (std::uint32_t i = 0; i < count; ++i) {
                    add(channels + first + i, timeline.eased(component++, [&](const JsonValue& key) {
                        return colorIn(key, member)[static_cast<glm::length_t>(i)];
                    }));
                }
            };
            addColor(twoColors ? "light" : "color", SlotChannel::Red, kind == "rgb" || kind == "rgb2" ? 3 : 4);
            if (twoColors) addColor("dark", SlotChannel::DarkRed, 3);
        } else {
            skipUnknown(json);
        }
    }

    void readConstraintTimelines(const JsonValue& json) {
        const auto channelsOf = [this](std::size_t kind, const JsonValue& member) {
            return data_.constraints[builder_.constraints[kind].findKey(member)].channels;
        };
        for (const JsonValue& ik : json.membersOf("ik")) readIkTimeline(timelineOf(ik), channelsOf(0, ik));
        for (const JsonValue& constraint : json.membersOf("transform"))
            readMixes(timelineOf(constraint), channelsOf(1, constraint), 6);
        for (const JsonValue& path : json.membersOf(json.find("paths") ? "paths" : "path")) {
            for (const JsonValue& timeline : path.members()) readPathTimeline(timeline, channelsOf(2, path));
        }
        // Physics timelines move nothing here, but count towards the clip's duration.
        for (const JsonValue& physics : json.membersOf("physics")) {
            for (const JsonValue& timeline : physics.members()) timelineOf(timeline);
        }
    }

    void readIkTimeline(const Timeline& timeline, std::uint32_t channels) {
        add(channels + IkChannel::Mix, timeline.eased(0, [](const JsonValue& key) { return numberIn(key, "mix", 1); }));
        add(channels + IkChannel::Softness,
            timeline.eased(1, [](const JsonValue& key) { return numberIn(key, "softness"); }));
        const auto addFlag = [&](std::uint32_t channel, std::string_view member, bool otherwise) {
            add(channels + channel,
                timeline.stepped([&](const JsonValue& key) { return flagIn(key, member, otherwise) ? 1.0f : 0.0f; }));
        };
        addFlag(IkChannel::BendsLeft, "bendPositive", true);
        addFlag(IkChannel::Stretches, "stretch", false);
        addFlag(IkChannel::Compresses, "compress", false);
    }

    void readMixes(const Timeline& timeline, std::uint32_t channels, std::uint32_t count) {
        for (std::uint32_t i = 0; i < count; ++i)
            add(channels + i,
                timeline.eased(i, [&](const JsonValue& key) { return mixesIn(key, builder_.version)[i]; }));
    }

    void readPathTimeline(const JsonValue& json, std::uint32_t channels) {
        const std::string kind = json.key();
        if (kind == "mix") return readMixes(timelineOf(json), channels, 3);
        if (kind != "position" && kind != "spacing") return skipUnknown(json);
        const std::string member = builder_.version >= 40 ? "value" : kind;
        add(channels + (kind == "position" ? PathChannel::Position : PathChannel::Spacing),
            timelineOf(json).eased(0, [&](const JsonValue& key) { return numberIn(key, member); }));
    }

    void readAttachmentTimelines(const JsonValue& ofSkin) {
        const std::uint32_t skin = builder_.skins.findKey(ofSkin);
        for (const JsonValue& ofSlot : ofSkin.members()) {
            const std::uint32_t slot = builder_.slots.findKey(ofSlot);
            for (const JsonValue& json : ofSlot.members()) {
                const std::uint32_t attachment = builder_.attachmentOf(skin, slot, json.key(), json);
                if (const std::optional deform = json.isArray() ? json : json.find("deform"))
                    readDeform(*deform, slot, attachment);
                if (const std::optional sequence = json.isArray() ? std::nullopt : json.find("sequence"))
                    readSequence(timelineOf(*sequence), slot, attachment);
            }
        }
    }

    void readDeform(const JsonValue& json, std::uint32_t slot, std::uint32_t attachment) {
        const Geometry* geometry = data_.attachments[attachment].geometry.get();
        if (geometry == nullptr) json.fail("the attachment has no vertices to deform");
        const Timeline timeline = timelineOf(json);
        DeformTrack track{slot, attachment, {}, timeline.progress()};
        for (std::size_t i = 0; i < timeline.size(); ++i) {
            const JsonValue& key = timeline.key(i);
            const std::optional vertices = key.find("vertices");
            const std::span offsets = vertices ? finiteNumbers(*vertices) : std::span<const float>();
            const std::uint32_t first = offsets.empty() ? 0 : countIn(key, "offset");
            if (first + offsets.size() > 2 * geometry->points.size()) {
                key.fail(fmt::format("a key moves {} numbers from number {} on, and the attachment has {}",
                                     offsets.size(), first, 2 * geometry->points.size()));
            }
            track.keys.push_back({timeline.time(i), first, {offsets.begin(), offsets.end()}});
        }
        if (!track.keys.empty()) clip_.deforms.push_back(std::move(track));
    }

    void readSequence(const Timeline& timeline, std::uint32_t slot, std::uint32_t attachment) {
        SequenceTrack track{slot, attachment, {}};
        for (std::size_t i = 0; i < timeline.size(); ++i) {
            const JsonValue& key = timeline.key(i);
            const std::size_t mode = choiceIn(
                key, "mode", {"hold", "once", "loop", "pingpong", "onceReverse", "loopReverse", "pingpongReverse"});
            track.keys.push_back({timeline.time(i), static_cast<SequenceTrack::Mode>(mode), countIn(key, "index"),
                                  numberIn(key, "delay", i > 0 ? track.keys.back().delay : 0)});
        }
        clip_.sequences.push_back(std::move(track));
    }

    /// Returns the value for `drawOrderChannel`.
    float readDrawOrder(const JsonValue& key) {
        std::vector<MovedSlot> moves;
        std::set<std::uint32_t> slots;
        std::set<std::uint32_t> places;
        for (const JsonValue& move : key.listOf("offsets")) {
            const std::uint32_t slot = builder_.slots.find(move["slot"]);
            const std::uint32_t place = indexBelow(static_cast<float>(slot) + numberIn(move, "offset"),
                                                   data_.slots.size(), move, "a slot's place in the draw order");
            if (!slots.insert(slot).second || !places.insert(place).second)
                move.fail("the draw order has this slot or its place twice");
            moves.push_back({slot, place});
        }
        if (moves.empty()) return switchedOff;
        builder_.checkLimit(key, "keys of the draw order", data_.drawOrders.size() + 1, "glyphs",
                            builder_.limits.glyphs);
        data_.drawOrders.push_back(std::move(moves));
        return static_cast<float>(data_.drawOrders.size() - 1);
    }

    void readEvents(const Timeline& timeline) {
        for (std::size_t i = 0; i < timeline.size(); ++i) {
            const JsonValue& key = timeline.key(i);
            Marker marker = withValuesIn(key, builder_.eventDefaults[builder_.events.find(key["name"])]);
            marker.time = static_cast<double>(timeline.time(i));
            // Each key copies its event's texts.
            eventBytes_ += marker.text.size() + marker.audio.size();
            builder_.checkLimit(key, "bytes in the texts of events", eventBytes_, "vertices", builder_.limits.vertices);
            clip_.markers.push_back(std::move(marker));
        }
    }

    SkeletonBuilder& builder_;
    SkeletonData& data_;
    ClipKeys clip_;
    std::size_t eventBytes_ = 0;
};

}  // namespace

void readClips(const JsonValue& root, SkeletonBuilder& builder) {
    for (const JsonValue& event : root.membersOf("events")) {
        builder.events.add(event.key(), event);
        builder.eventDefaults.push_back(withValuesIn(event, {.name = event.key()}));
    }
    ClipReader reader(builder);
    for (const JsonValue& clip : root.membersOf("animations")) builder.data.clips.push_back(reader.read(clip));
}

}  // namespace s3d::detail::spine
