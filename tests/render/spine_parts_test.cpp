#include "support/skeletons.h"

namespace s3d::test {
namespace {

/// The face is to the left, and the hat to the right. The cape, above them, needs a bone and a constraint of its skin.
constexpr std::string_view dressedDoll = R"(
    "bones": [{"name": "root"}, {"name": "left", "parent": "root", "x": -16}, {"name": "top", "parent": "root", "y": 24},
        {"name": "cape", "parent": "root", "skin": true}],
    "slots": [{"name": "face", "bone": "left", "attachment": "open"}, {"name": "hat", "bone": "root", "attachment": "hat"},
        {"name": "cape", "bone": "cape", "attachment": "cape"}, {"name": "empty", "bone": "root"}],
    "transform": [{"name": "lift", "skin": true, "bones": ["cape"], "target": "top"}],
    "skins": [
        {"name": "default", "attachments": {"face": {"open": {"path": "white", "width": 16, "height": 16}}}},
        {"name": "fire", "attachments": {"hat": {"hat": {"path": "red", "x": 16, "width": 16, "height": 16}},
            "face": {"open": {"path": "red", "width": 16, "height": 16}, "shut": {"path": "green", "width": 16, "height": 16}}}},
        {"name": "ice", "bones": ["cape"], "transform": ["lift"], "attachments": {
            "cape": {"cape": {"path": "blue", "width": 8, "height": 8}},
            "face": {"open": {"path": "blue", "width": 16, "height": 16}, "shut": {"path": "white", "width": 16, "height": 16}}}}],
    "animations": {"blink": {"slots": {"face": {"attachment": [{"name": "open"}, {"time": 1, "name": "shut"}, {"time": 2}]}}}})";

struct DressingRoom : SpineStudio {
    DressingRoom() { doll->setSkin("fire"); }

    /// As the clip "blink" has it.
    Pixel faceAt(double time) {
        poseAt(*doll, "blink", time);
        return at(-16, 0);
    }

    std::shared_ptr<SpineSprite> doll = add(spriteFrom(dressedDoll));
};

}  // namespace

TEST_CASE("skins lie over the default one, combine in their order, and wake their bones and constraints", "[spine]") {
    DressingRoom room;
    const auto [skins, face, hat, cape] =
        GENERATE(table<std::vector<std::string_view>, Pixel, Pixel, Pixel>({{{"default"}, white, black, black},
                                                                            {{"ice"}, blue, black, blue},
                                                                            {{"fire", "ice"}, blue, red, blue},
                                                                            {{"ice", "fire"}, red, red, blue}}));
    room.doll->setSkins(skins);

    CHECK(room.at(-16, 0) == face);
    CHECK(room.at(16, 0) == hat);
    CHECK(room.at(0, 24) == cape);
    CHECK(room.doll->skins() == skins);
}

TEST_CASE("a swapped part shows at once, outlasts keys and skins, stays in its sprite and can be undone", "[spine]") {
    DressingRoom room;
    const std::shared_ptr twin = room.add(SpineSprite::create(room.doll->model()));
    twin->setPosition(32, 8);
    twin->setSkin("fire");
    const Image before = room.picture();

    room.doll->swapPart({"face"}, {.skin = "ice"});

    CHECK(room.at(-16, 0) == blue);
    CHECK(room.at(16, 0) == red);
    CHECK(room.at(-16, -24) == red);
    CHECK(room.faceAt(1) == white);
    CHECK(room.faceAt(2) == black);
    room.doll->setSkin("default");
    CHECK(room.faceAt(0) == blue);

    room.doll->setSkin("fire");
    room.doll->restorePart({"face"});
    CHECK(room.picture() == before);
}

TEST_CASE("a swap can take one attachment alone, or put one in the place of all", "[spine]") {
    DressingRoom room;
    room.doll->swapPart({"face", "shut"}, {.skin = "ice"});
    CHECK(room.faceAt(0) == red);
    CHECK(room.faceAt(1) == white);

    room.doll->swapPart({"face"}, {.skin = "ice", .attachment = "open"});
    CHECK(room.faceAt(0) == blue);
    CHECK(room.faceAt(1) == blue);

    room.doll->restorePart({"face", "shut"});
    CHECK(room.faceAt(0) == blue);
    CHECK(room.faceAt(1) == green);
}

TEST_CASE("a part brings along the bones and constraints that it needs", "[spine]") {
    DressingRoom room;
    room.doll->swapPart({"cape"}, {.skin = "ice"});
    CHECK(room.at(0, 24) == blue);
    CHECK(room.at(-16, 0) == red);
    room.doll->restoreParts();
    CHECK(room.at(0, 24) == black);
}

TEST_CASE("a part leaves behind the constraints of its skin that it does not need", "[spine]") {
    const std::shared_ptr doll = spriteFrom(R"(
        "bones": [{"name": "root"}, {"name": "top", "parent": "root", "y": 24}, {"name": "head", "parent": "root"},
            {"name": "brim", "parent": "head"}],
        "slots": [{"name": "hat", "bone": "brim", "attachment": "red"}],
        "transform": [{"name": "taller", "skin": true, "bones": ["head"], "target": "top"},
            {"name": "tilt", "order": 1, "skin": true, "bones": ["brim"], "target": "top", "x": 5}],
        "skins": [{"name": "giant", "bones": ["brim"], "transform": ["tilt", "taller"], "attachments": {"hat": {"red": {}}}}])");

    doll->swapPart({"hat"}, {.skin = "giant"});

    CHECK(pointOf(*doll, "brim") == near({5, 24, 0}));
    CHECK(pointOf(*doll, "head") == near({0, 0, 0}));
}

TEST_CASE("a weighted mesh of another skeleton finds its bones by name, and keeps that skeleton alive", "[spine]") {
    DressingRoom room;
    const auto donorWith = [](const std::string& bone) {
        return spriteFrom(
                   R"("bones": [{"name": ")" + bone + R"("}], "slots": [{"name": "plume", "bone": ")" + bone + R"("}],
            "skins": {"default": {"plume": {"feather": {"type": "mesh", "path": "green", "uvs": [0, 0, 1, 0, 0, 1],
                "triangles": [0, 1, 2], "vertices": [1, 0, -6, -4, 1, 1, 0, 6, -4, 1, 1, 0, 0, 6, 1]}}}})",
                   "3.6.53")
            ->model();
    };
    CHECK(errorFrom([&] { room.doll->swapPart({"hat"}, {.model = donorWith("tail"), .slot = "plume"}); }).what() ==
          containing("no bone is named 'tail'"));
    CHECK(room.at(16, 0) == red);

    room.doll->swapPart({"hat"}, {.model = donorWith("top"), .slot = "plume"});

    CHECK(room.at(0, 24) == green);
    CHECK(room.at(16, 0) == black);
}

TEST_CASE("a plain texture takes an attachment's place and size, or keeps its own", "[spine]") {
    DressingRoom room;
    room.doll->swapPicture({"face"}, Texture::create(quarters()));
    poseAt(*room.doll, "blink", 1);
    CHECK(room.at(-23, 6) == red);
    CHECK(room.at(-10, -7) == white);

    room.doll->swapPicture({"hat"}, plainTexture(blue), {.ownSize = true});
    CHECK(room.at(17, 1) == blue);
    CHECK(room.at(19, 1) == black);

    SpriteFrame turned = SpriteFrame::of(Texture::create(quarters()), {4, 4}, {8, 8});
    turned.layout.rotated = true;
    room.doll->swapPicture({"empty"}, turned);
    CHECK(room.at(-3, 2) == green);
    CHECK(room.at(2, 2) == white);
    CHECK(room.at(5, 2) == black);
}

TEST_CASE("an attachment that the program sets outlasts keys until the slot is given back", "[spine]") {
    DressingRoom room;
    room.doll->setAttachment("face", "shut");
    CHECK(room.faceAt(2) == green);
    room.doll->setAttachment("face", "");
    CHECK(room.faceAt(0) == black);
    room.doll->setAttachment("face", std::nullopt);
    CHECK(room.faceAt(0) == red);
}

TEST_CASE("a wrong name of a skin, a slot or an attachment is refused with those that there are", "[spine]") {
    const std::shared_ptr doll = spriteFrom(dressedDoll);
    doll->setSkin("fire");
    CHECK(errorFrom([&] { doll->setSkins({"ice", "mud"}); }).what() ==
          containing("'mud'; it has 'default', 'fire', 'ice'"));
    CHECK(errorFrom([&] { doll->slotNode("tail"); }).what() == containing("no slot is named 'tail'"));
    CHECK(errorFrom([&] { doll->setAttachment("face", "wink"); }).what() == containing("it has 'open', 'shut'"));
    CHECK(errorFrom([&] { doll->swapPart({"hat"}, {.skin = "ice"}); }).what() == containing("it has none there"));
    CHECK(doll->skins() == std::vector<std::string_view>{"fire"});
}

}  // namespace s3d::test
