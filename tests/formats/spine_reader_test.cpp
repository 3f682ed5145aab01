#include <fmt/format.h>

#include "formats/spine/read_skeleton.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

namespace spine = detail::spine;

/// A skeleton of the bones "root", "a" and "b", and the slots "s" and "t". `members` starts on line 4.
spine::SkeletonData readDoll(std::string_view members, std::string_view version = "4.2.11") {
    const std::string text = fmt::format(R"({{"skeleton": {{"spine": "{}"}}, "bones": [{{"name": "root"}},
        {{"name": "a", "parent": "root", "shearX": 10}},
        {{"name": "b", "parent": "a", "inheritRotation": false, "inheritScale": false}}],
        "slots": [{{"name": "s", "bone": "a", "color": "#ff0000"}}, {{"name": "t", "bone": "b"}}], {}}})",
                                         version, members);
    return spine::readSkeleton(bytesOf(text), "doll.json", {});
}

std::string dollRefusal(std::string_view members) {
    return errorFrom([&] { (void)readDoll(members); }).what();
}

std::string skinWith(std::string_view attachments) {
    return fmt::format(R"("skins": [{{"name": "default", "attachments": {{"s": {{{}}}}}}}])", attachments);
}

std::string clipWith(std::string_view timelines) {
    return fmt::format(R"("animations": {{"go": {{{}}}}})", timelines);
}

/// The value at which the first clip leaves a channel; -1 if it has no track for it.
float lastValueOf(const spine::SkeletonData& data, std::uint32_t channel) {
    const std::vector<spine::ChannelTrack>& tracks = data.clips.at(0).tracks;
    const auto found = std::ranges::find(tracks, channel, &spine::ChannelTrack::channel);
    return found == tracks.end() ? -1 : found->curve.back().y;
}

}  // namespace

TEST_CASE("a skeleton's colour may start with #, and a bone may inherit neither rotation nor scale", "[spine]") {
    const spine::SkeletonData data = readDoll(clipWith(""), "3.4.02");

    CHECK(data.restValues[data.slots[0].channels + spine::SlotChannel::Red] == 1);
    CHECK(data.restValues[data.slots[0].channels + spine::SlotChannel::Green] == 0);
    CHECK(data.restValues[data.bones[2].channels + spine::BoneChannel::Inheritance] ==
          static_cast<float>(spine::Inheritance::OnlyTranslation));
}

TEST_CASE("shear keys are degrees that add to the bone's own shear", "[spine]") {
    const spine::SkeletonData data = readDoll(clipWith(R"("bones": {"a": {"shear": [{"x": 20, "y": -45}]}})"));

    CHECK(lastValueOf(data, data.bones[1].channels + spine::BoneChannel::ShearX) == Approx(glm::radians(30.0)));
    CHECK(lastValueOf(data, data.bones[1].channels + spine::BoneChannel::ShearY) == Approx(glm::radians(-45.0)));
}

TEST_CASE("each kind of colour timeline keys its own channels and no others", "[spine]") {
    const auto keyed = [](std::string_view timeline) {
        const spine::SkeletonData data = readDoll(clipWith(fmt::format(R"("slots": {{"s": {{{}}}}})", timeline)));
        const auto valueOf = [&](std::uint32_t channel) { return lastValueOf(data, data.slots[0].channels + channel); };
        return glm::vec3(valueOf(spine::SlotChannel::Blue), valueOf(spine::SlotChannel::Alpha),
                         valueOf(spine::SlotChannel::DarkRed));
    };

    CHECK(keyed(R"("rgb": [{"color": "000033"}])") == near({0.2f, -1, -1}));
    CHECK(keyed(R"("rgb2": [{"light": "000033", "dark": "990000"}])") == near({0.2f, -1, 0.6f}));
    CHECK(keyed(R"("twoColor": [{"light": "00003366", "dark": "990000"}])") == near({0.2f, 0.4f, 0.6f}));
}

TEST_CASE("a curve between equal values is flat unless a handle leaves them", "[spine]") {
    const auto highest = [](std::string_view curve) {
        const spine::SkeletonData data = readDoll(
            clipWith(fmt::format(R"("bones": {{"a": {{"translatex": [{{"curve": {}}}, {{"time": 1}}]}}}})", curve)));
        return std::ranges::max(data.clips.at(0).tracks.at(0).curve, {}, [](glm::vec2 point) { return point.y; }).y;
    };

    CHECK(highest(R"("linear")") == 0);
    CHECK(highest("[0.25, 0, 0.75, 0]") == 0);
    CHECK(highest("[0.25, 4, 0.75, 4]") == Approx(3));
}

TEST_CASE("a physics timeline, and one without keys, move nothing but the clip's end", "[spine]") {
    const spine::SkeletonData data =
        readDoll(clipWith(R"("physics": {"hair": {"wind": [{"time": 3}]}}, "bones": {"a": {"rotate": []}})"));

    CHECK(data.clips.at(0).duration == 3);
    CHECK(data.clips[0].tracks.empty());
}

TEST_CASE("a draw order without offsets is that of the setup pose", "[spine]") {
    const spine::SkeletonData data =
        readDoll(clipWith(R"("drawOrder": [{"offsets": [{"slot": "s", "offset": 1}]}, {"time": 1}])"));

    CHECK(data.clips.at(0).tracks.at(0).curve.front().y == 0);
    CHECK(data.clips[0].tracks[0].curve.back().y == spine::switchedOff);
}

TEST_CASE("a mesh is read under DragonBones' name for it, and is linked if it has a parent", "[spine]") {
    const spine::SkeletonData data = readDoll(skinWith(R"("copy": {"type": "mesh", "parent": "sail"},
        "sail": {"type": "weightedmesh", "uvs": [0, 0], "triangles": [0, 0, 0], "vertices": [1, 2, 5, 6, 1]})"));

    REQUIRE((data.attachments.size() == 2 && data.attachments[1].geometry));
    CHECK(data.attachments[1].geometry->influences.at(0).bone == 2);
    CHECK(data.attachments[0].geometry == data.attachments[1].geometry);
}

TEST_CASE("a skeleton that contradicts itself is refused with the line and the cause", "[spine]") {
    const std::string start = "doll.json: line 4: ";
    const auto mesh = [](std::string_view members) {
        return skinWith(fmt::format(R"("m": {{"type": "mesh", {}}})", members));
    };
    const auto deform = [](std::string_view name) {
        return skinWith(R"("r": {})") + ',' +
               clipWith(fmt::format(R"("attachments": {{"default": {{"s": {{"{}": {{"deform": [{{}}]}}}}}}}})", name));
    };

    CHECK(dollRefusal(mesh(R"("uvs": [0, 0, 1])")) == start + "'uvs': the numbers do not make pairs");
    CHECK(dollRefusal(mesh(R"("uvs": [0, 0, 1, 1], "vertices": [1, 0, 0, 0, 1])")) ==
          start + "'vertices': expected 2 vertices, found 1");
    CHECK(dollRefusal(mesh(R"("uvs": [0, 0], "vertices": [0, 0], "triangles": [0, 0])")) ==
          start + "'triangles': the indices do not make whole triangles");
    CHECK(dollRefusal(skinWith(R"("r": {}, "m": {"type": "linkedmesh", "parent": "r"})")) ==
          start + "'m': its parent is not a mesh");
    CHECK(dollRefusal(deform("r")) == start + "'deform': the attachment has no vertices to deform");
    CHECK(dollRefusal(deform("x")) == start + "'x': the skin 'default' has no attachment 'x' in the slot 's'");
    CHECK(dollRefusal(clipWith(R"("drawOrder": [{"offsets": [{"slot": "s", "offset": 1}, {"slot": "t"}]}])")) ==
          start + "the draw order has this slot or its place twice");
    CHECK(dollRefusal(R"("ik": [{"name": "k", "bones": ["root", "a", "b"], "target": "root"}])") ==
          start + "'bones': IK takes one bone, or a parent and its child");
}

TEST_CASE("a binary skeleton whose version cannot be found is refused by its file's name", "[spine]") {
    const std::string almostVersions =
        "#\00640.00\0064.001\0064.0.x\x08"
        "4.0.11";

    CHECK(errorFrom([&] { (void)spine::readSkeleton(bytesOf(almostVersions), "doll.skel", {}); }).what() ==
          containing("doll.skel: byte 0: a binary skeleton; JSON exports"));
}

}  // namespace s3d::test
