#include "support/arm_files.h"
#include "support/fbx_files.h"
#include "support/studio.h"
#include "support/workshop.h"

namespace s3d::test {
namespace {

struct FbxScene : Workshop {
    std::string save() { return scratch.write("scene.fbx", fbx.text()); }
    ModelData read() { return importModel(save()); }

    /// A node "box" with a triangle.
    int addBox(const std::string& properties = "", int parent = 0) {
        const int node = fbx.addNode("box", parent, properties, "Mesh");
        fbx.addTriangle(node);
        return node;
    }

    /// The box's x at a frame of a take of 60 that has this curve.
    float xAt(double frame, const std::vector<FbxKey>& keys, std::string_view moreRecords = "") {
        fbx = {};
        const int box = addBox();
        fbx.addCurve(fbx.addTake("take", 0, 60), box, "Lcl Translation", 'X', keys, moreRecords);
        return positionOf(convert(save()), "box", frame / 30).x;
    }

    FbxFile fbx;
};

bool isAbout(float value, float expected) {
    UNSCOPED_INFO(value);
    return std::abs(value - expected) < 0.005f;
}

constexpr auto vector = FbxFile::vector;
constexpr auto number = FbxFile::number;

}  // namespace

TEST_CASE_METHOD(FbxScene, "FBX takes at frames 0-10 and 20-30 both start at zero") {
    const int box = addBox();
    const std::vector<FbxKey> keys{{0, 0}, {30, 30}};
    fbx.addCurve(fbx.addTake("first", 0, 10), box, "Lcl Translation", 'X', keys);
    fbx.addTake("no curves", 0, 10);
    fbx.addCurve(fbx.addTake("second", 20, 30), box, "Lcl Translation", 'X', keys);

    const ModelData model = convert(save());

    REQUIRE(clipNames(model) == std::vector<std::string>{"first", "second"});
    CHECK(std::abs(model.clips[1].duration - 1.0 / 3) < 1e-6);
    CHECK(positionOf(model, "box", 1.0 / 3, 0) == near({10, 0, 0}));
    CHECK(positionOf(model, "box", 0, 1) == near({20, 0, 0}));
    CHECK(positionOf(model, "box", 1.0 / 3, 1) == near({30, 0, 0}));
}

TEST_CASE_METHOD(FbxScene, "FBX tangents and steps are baked") {
    // At a quarter, an ease in and out is at 5/32; a slope of 4 out of the first key adds 4 x 9/64.
    CHECK(isAbout(xAt(15, {{0, 0, FbxKey::Automatic}, {60, 1}}), 5.0f / 32));
    CHECK(isAbout(xAt(15, {{0, 0, FbxKey::Tangents, 2, 0}, {60, 1}}), 5.0f / 32 + 36.0f / 64));
    CHECK(isAbout(xAt(29.9, {{0, 1, FbxKey::Hold}, {30, 2}}), 1));
    CHECK(isAbout(xAt(30, {{0, 1, FbxKey::Hold}, {30, 2}}), 2));

    options.keyTimesOnly = true;
    CHECK(isAbout(xAt(15, {{0, 0, FbxKey::Automatic}, {60, 1}}), 0.25f));
}

TEST_CASE_METHOD(FbxScene, "FBX curves go on past their last key as they say") {
    const auto after = [this](const std::string& type) {
        return xAt(25, {{0, 0}, {20, 4}}, "Post-Extrapolation: {\nType: " + type + "\nRepetition: -1\n}\n");
    };

    CHECK(isAbout(after("C"), 4));
    CHECK(isAbout(after("R"), 1));
    CHECK(isAbout(after("M"), 3));
    CHECK(isAbout(after("A"), 5));
}

TEST_CASE_METHOD(FbxScene, "a full turn between two FBX keys is not lost") {
    const int arm = fbx.addNode("arm");
    addBox(vector("Lcl Translation", {1, 0, 0}), arm);
    fbx.addCurve(fbx.addTake("spin", 0, 60), arm, "Lcl Rotation", 'Z', {{0, 0}, {60, 360}});
    options.keyTimesOnly = GENERATE(false, true);

    CHECK(positionOf(convert(save()), "box", 1.5) == near({0, -1, 0}));
}

TEST_CASE_METHOD(FbxScene, "FBX animation layers are blended") {
    const int box = addBox();
    fbx.addCurve(fbx.addTake("take", 0, 30), box, "Lcl Translation", 'X', {{0, 4}});
    const int mode = GENERATE(0, 2);
    fbx.addCurve(fbx.addLayer(number("BlendMode", mode) + number("Weight", 25)), box, "Lcl Translation", 'X', {{0, 8}});

    CHECK(positionOf(read(), "box", 0.5) == near({mode == 0 ? 6 : 5, 0, 0}));
}

TEST_CASE_METHOD(FbxScene, "FBX pivots are multiplied out, and leave no node") {
    const int door =
        addBox(number("RotationActive", 1) + vector("PreRotation", {0, 0, 90}) + vector("RotationPivot", {1, 0, 0}));
    fbx.addNode("socket", door, vector("Lcl Translation", {2, 0, 0}));
    fbx.addCurve(fbx.addTake("open", 0, 30), door, "Lcl Rotation", 'Z', {{0, 0}, {30, 90}});

    const ModelData model = read();

    CHECK(model.nodes.size() == 2);
    CHECK(positionOf(model, "socket") == near({1, 1, 0}));
    CHECK(positionOf(model, "socket", 1) == near({0, 0, 0}));
}

TEST_CASE_METHOD(FbxScene, "an FBX geometric transform moves the mesh and not the children") {
    fbx.addNode("socket", addBox(vector("GeometricTranslation", {0, 0, 5})));

    CHECK(drawnBox(read()).min == near({0, 0, 5}));
    CHECK(positionOf(read(), "socket") == near({0, 0, 0}));
}

TEST_CASE_METHOD(FbxScene, "each kind of FBX scale inheritance survives conversion") {
    const auto [kind, size] = GENERATE(table<int, glm::vec3>({{0, {1, 3, 0}}, {1, {3, 1, 0}}, {2, {1, 1, 0}}}));
    const int parent = fbx.addNode("parent");
    addBox(number("InheritType", kind) + vector("Lcl Translation", {1, 0, 0}) + vector("Lcl Rotation", {0, 0, 90}),
           parent);
    fbx.addCurve(fbx.addTake("grow", 0, 30), parent, "Lcl Scaling", 'X', {{0, 1}, {30, 3}});

    const ModelData model = convert(save());

    CHECK(drawnBox(model, 1, Placement::Cocos).size() == near(size, 0.01f));
    CHECK(positionOf(model, "box", 1) == near({3, 0, 0}));
}

TEST_CASE_METHOD(FbxScene, "a Z-up FBX file stands upright in its own unit, or in the one asked for") {
    fbx.settings = number("UpAxis", 2) + number("FrontAxis", 1) + number("FrontAxisSign", -1);
    const int box = addBox(vector("Lcl Translation", {0, 0, 200}));
    fbx.addCurve(fbx.addTake("rise", 0, 30), box, "Lcl Translation", 'Z', {{0, 200}, {30, 300}});
    CHECK(drawnBox(read()).min == near({0, 200, -1}));

    options.metersPerUnit = 1;
    CHECK(drawnBox(convert(save()), 1).min == near({0, 3, -0.01f}));
}

TEST_CASE_METHOD(FbxScene, "a plain node between two joints, and a mesh named like one, do not disturb a skin") {
    const int hip = fbx.addNode("box", 0, "", "LimbNode");
    const int between = fbx.addNode("between", hip, vector("Lcl Translation", {0, 0.5f, 0}));
    const int knee = fbx.addNode("knee", between, vector("Lcl Translation", {0, 0.5f, 0}), "LimbNode");
    // The second corner has no weight, and follows the mesh's own node.
    fbx.addSkin(fbx.addTriangle(fbx.addNode("box", 0, "", "Mesh")), {{{hip, {}}, {0, {}}, {knee, {0, 1, 0}}}},
                "DualQuaternion");
    fbx.addCurve(fbx.addTake("kick", 0, 30), between, "Lcl Rotation", 'Z', {{0, 0}, {30, 90}});

    const AABB box = drawnBox(convert(save()), 1, Placement::Cocos);

    CHECK(box.min == near({-0.5f, 0, 0}));
    CHECK(box.max == near({1, 0.5f, 0}));
    CHECK(messages == containing("'box' has dual-quaternion skinning"));
}

TEST_CASE_METHOD(FbxScene, "instances of an FBX mesh share it, each with its own material") {
    const int first = fbx.addNode("first", 0, "", "Mesh");
    const int second = fbx.addNode("second", 0, "", "Mesh");
    fbx.connect(fbx.addTriangle(first), second);
    fbx.addMaterial("red", {1, 0, 0}, first);
    fbx.addMaterial("blue", {0, 0, 1}, second);

    const ModelData model = read();

    CHECK(model.meshes.size() == 1);
    CHECK(model.materials.at(model.nodes.at(0).parts.at(0).material).diffuse == glm::vec3(1, 0, 0));
    CHECK(model.materials.at(model.nodes.at(1).parts.at(0).material).diffuse == glm::vec3(0, 0, 1));
}

TEST_CASE_METHOD(FbxScene, "an FBX file that cannot be read is refused with the reason") {
    const int box = addBox();
    const auto refusal = [this](const std::string& text) {
        return std::string(errorFrom([&] { (void)importModel(scratch.write("bad.fbx", text)); }).what());
    };

    CHECK(refusal(replaced(fbx.text(), "7400", "5000")) == containing("FBX 5.0 is too old to be read; export"));
    CHECK(refusal(fbx.text().substr(0, 200)) == containing("bad.fbx: line "));
    CHECK(refusal("hello") == containing("not an FBX file"));
    fbx.connect(box, box);
    CHECK(refusal(fbx.text()) == containing("'box' is its own ancestor"));
}

TEST_CASE("a binary FBX file cut short is refused, with a location") {
    Scratch scratch;
    const std::unique_ptr file = FileSource::disk()->open(SPRITE3D_MODELS_DIR "/source/sword.fbx");
    std::vector<std::byte> whole(static_cast<std::size_t>(file->size()));
    file->read(whole);

    // The last bytes are padding.
    for (std::size_t size = 20; size < whole.size() - 200; size += 97) {
        CAPTURE(size);
        const std::string path = scratch.write("cut.fbx", std::span(whole).first(size));
        CHECK(errorFrom([&] { (void)importModel(path); }).location().offset.value_or(size + 1) <= size);
    }
}

TEST_CASE("Assets loads the sample hero from FBX, through the importer, as its c3b has it") {
    Assets assets({.searchPaths = {SPRITE3D_MODELS_DIR}, .reader = importModel});
    const std::shared_ptr fbx = assets.model("source/hero.fbx");
    const std::shared_ptr c3b = assets.model("hero.c3b");

    CHECK(textOf(fbx->warnings()).empty());
    CHECK(clipNames(c3b->data()) == std::vector<std::string>{"idle", "walk", "run", "attack"});
    CHECK(fbx->material(0).texture == c3b->material(0).texture);
    CHECK(poseDistance(fbx->data(), c3b->data(), 0.7, Placement::Cocos) < 0.002f);
}

}  // namespace s3d::test
