#include "exhibits/model_exhibit.h"
#include "files/local_models.h"
#include "fixtures/figure.h"
#include "formats/c3/c3_writing.h"
#include "formats/model/validator.h"
#include "numbers.h"
#include "support/arm_files.h"
#include "support/gltf_files.h"
#include "support/scratch.h"
#include "support/studio.h"
#include "window/desktop_shell.h"
#include "window/viewer_window.h"

namespace s3d::test {
namespace {

/// The viewer on the arm, seen from the front with no panels, no ground and no light, and paused at its start.
struct Viewing {
    Viewing() {
        workspace.stage.display.ground = false;
        workspace.stage.timeline.playing = false;
        perform(InputScript().press(Key::Tab));
        window.frameAll();
    }

    std::string writeArm() {
        scratch.write("skin.png", encodePng(quarters()));
        return scratch.write("arm.c3b", armC3b());
    }

    void perform(const InputScript& script) {
        director.play(script);
        while (director.playing() || workspace.busy()) REQUIRE(window.step());
        REQUIRE(window.step());
    }

    [[nodiscard]] glm::vec2 pixelOf(glm::vec2 point) {
        return director.scene()->pixelOf({point, 0}, director.screen()).value_or(glm::vec2(0));
    }

    [[nodiscard]] Pixel colorAt(glm::vec2 point) {
        const glm::ivec2 pixel = pixelOf(point);
        const Image image = director.capture();
        return image.at(pixel.x, image.size.y - 1 - pixel.y);
    }

    [[nodiscard]] const viewer::ModelExhibit& model() {
        return dynamic_cast<const viewer::ModelExhibit&>(*workspace.stage.exhibit());
    }

    /// Opens it with the panels, in a window of the usual size.
    void showWithPanels(ModelData data) {
        detail::validateModel(data, {});
        perform(InputScript()
                    .press(Key::Tab)
                    .resize({1280, 720})
                    .drop(scratch.write("shown.c3t", detail::writeC3t(data)))
                    .wait(0.1));
    }

    /// ImGui knows what is under the mouse a frame after it has moved.
    void clickAt(glm::vec2 pixel) { perform(InputScript().moveMouse(pixel).wait(0).click(pixel)); }

    [[nodiscard]] const Camera& camera() { return director.scene()->camera(); }

    Scratch scratch;
    viewer::ViewOptions options{.files = {writeArm()}, .view = viewer::View::Front, .unlit = true};
    Director director{{.size = {320, 240}, .samples = 1, .headless = true}};
    viewer::LocalModels models{nullptr};
    viewer::DesktopShell shell;
    viewer::ViewerWindow window{director, options, models, shell};
    viewer::Workspace& workspace = window.workspace();
    glm::vec2 topLeft{0.2f, 1.6f};
};

}  // namespace

TEST_CASE_METHOD(Viewing, "a dropped texture goes onto the model, and a damaged one changes nothing") {
    CHECK(colorAt(topLeft) == red);

    perform(InputScript().drop(scratch.write("new.png", encodePng(Image::filled({2, 2}, blue)))));
    CHECK(colorAt(topLeft) == blue);

    perform(InputScript().drop(scratch.write("bad.png", "no picture")));
    CHECK(workspace.error == containing("bad.png"));
    perform(InputScript().press(Key::Escape));
    CHECK(colorAt(topLeft) == blue);

    perform(InputScript().press(Key::F5));
    CHECK(colorAt(topLeft) == red);
}

TEST_CASE_METHOD(Viewing, "a dropped panorama lights a physical model, which has channels, variants and cameras") {
    workspace.stage.display.shading = viewer::Shading::Lit;
    perform(InputScript().drop(scratch.write("green.hdr", "#?RADIANCE\n\n-Y 1 +X 1\n\x01\x80\x01\x81")));
    perform(InputScript().drop(scratch.write("shop.glb", showroomGlb())));
    auto& exhibit = dynamic_cast<viewer::ModelExhibit&>(*workspace.stage.exhibit());
    const auto colorWith = [this](viewer::Shading shading) {
        workspace.stage.display.shading = shading;
        perform({});
        return colorAt({0.3f, 0.3f});
    };

    CHECK(colorWith(viewer::Shading::Metal) == nearColor(glm::vec3(64)));
    exhibit.chooseVariant("gilt");
    CHECK(colorWith(viewer::Shading::Roughness) == nearColor(glm::vec3(64)));
    const Pixel lit = colorWith(viewer::Shading::Lit);
    CHECK(lit.g > lit.r + 100);

    const Lens orbit = director.scene()->camera().lens();
    exhibit.chooseCamera(1);
    perform({});
    CHECK(director.scene()->camera().lens().fieldOfView == 0.5f);
    exhibit.chooseCamera(std::nullopt);
    perform(InputScript().drop(scratch.write("bad.hdr", "#?RADIANCE\n")));
    CHECK(director.scene()->camera().lens().projection == orbit.projection);
    CHECK(workspace.error == containing("bad.hdr: byte 11: the header ends early"));
}

TEST_CASE_METHOD(Viewing, "the file's lights, the exposure and the environment's rotation each change the picture") {
    viewer::Display& display = workspace.stage.display;
    display.shading = viewer::Shading::Lit;
    const std::string file = GlbBuilder::withTriangle().file(R"("scenes":[{"nodes":[0]}],
"nodes":[{"mesh":0,"extensions":{"KHR_lights_punctual":{"light":0}}}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],
"materials":[{"pbrMetallicRoughness":{"metallicFactor":0}}],
"extensions":{"KHR_lights_punctual":{"lights":[{"type":"directional","color":[1,0,0],"intensity":2}]}})");
    perform(InputScript().drop(scratch.write("lamp.glb", file)));
    const auto shown = [this] {
        perform({});
        return glm::ivec4(colorAt({0.3f, 0.3f}));
    };

    CHECK(shown().r > shown().g + 40);
    display.fileLights = false;
    const glm::ivec4 plain = shown();
    CHECK(std::abs(plain.r - plain.g) < 10);
    display.exposureStops = -1;
    CHECK(shown().g < plain.g - 15);
    display.exposureStops = 0;
    // Bright on one side, and dim on the other.
    perform(InputScript().drop(scratch.write("half.hdr", "#?RADIANCE\n\n-Y 1 +X 2\n\x80\x80\x80\x80\x80\x80\x80\x7C")));
    const int facing = shown().g;
    display.environmentRotation = 3.14f;
    CHECK(std::abs(shown().g - facing) > 30);
}

TEST_CASE_METHOD(Viewing, "a dropped clip file plays on the model, and a dropped model replaces it") {
    perform(InputScript().drop(scratch.write("moves.c3b", armC3b({.model = false}))));

    REQUIRE(model().clips.size() == 2);
    CHECK(model().clips[1].name == "moves.c3b: bend");
    CHECK(workspace.stage.timeline.clip() == 1);
    workspace.stage.timeline.loops = false;
    perform(InputScript().wait(2.5));
    CHECK(model().box().min == near({-1, 0, 0}, 0.01f));

    perform(InputScript().drop(scratch.write("other.c3t", armC3t())));
    CHECK(workspace.shown().path == containing("other.c3t"));
    CHECK(model().clips.size() == 1);
}

TEST_CASE_METHOD(Viewing, "a half-written texture leaves the last good picture") {
    scratch.write("skin.png", std::span<const std::byte>(encodePng(quarters())).first(40));
    perform(InputScript().wait(1));
    CHECK(workspace.error == containing("skin.png"));
    perform(InputScript().press(Key::Escape));
    CHECK(colorAt(topLeft) == red);

    scratch.write("skin.png", encodePng(Image::filled({2, 2}, green)));
    perform(InputScript().wait(1));
    CHECK(colorAt(topLeft) == green);
}

TEST_CASE_METHOD(Viewing, "a click selects a mesh, or the bone whose weights then show") {
    perform(InputScript().click(pixelOf(topLeft)));
    CHECK(model().selectedMesh().has_value());
    perform(InputScript().click({3, 3}));
    CHECK_FALSE(model().selectedMesh().has_value());

    perform(InputScript().press(Key::K).click(pixelOf({0.05f, 1.9f})));
    CHECK(colorAt({0.5f, 1.9f}).r > 200);
    CHECK(colorAt({0.5f, 0.1f}).r < 130);
}

TEST_CASE_METHOD(Viewing, "each overlay changes the picture, and goes again") {
    const Image plain = director.capture();
    for (const Key key : {Key::S, Key::W, Key::B, Key::N, Key::U, Key::K}) {
        CAPTURE(key);
        perform(InputScript().press(key));
        CHECK(countDifferentPixels(director.capture(), plain) > 100);
        perform(InputScript().press(key));
        workspace.stage.display.shading = viewer::Shading::Unlit;
        perform({});
        CHECK(countDifferentPixels(director.capture(), plain) == 0);
    }
}

TEST_CASE_METHOD(Viewing, "the timeline steps by frames, runs backwards, and lets the window rest at its end") {
    viewer::Timeline& timeline = workspace.stage.timeline;
    perform(InputScript().press(Key::Period).press(Key::Period).press(Key::Period).press(Key::Comma));
    CHECK(timeline.time() == Approx(2.0 / 30));

    timeline.reversed = true;
    perform(InputScript().press(Key::Space).wait(0.5));
    CHECK(timeline.time() > 1.4);
    CHECK_FALSE(window.atRest());

    timeline.loops = false;
    perform(InputScript().wait(2));
    CHECK(timeline.time() == 0);
    CHECK(window.atRest());
}

TEST_CASE_METHOD(Viewing, "a morph target's slider moves the model") {
    perform(InputScript().press(Key::Tab).resize({1280, 720}).drop(SPRITE3D_MODELS_DIR "/hero.c3b").wait(0.1));
    const auto& hero = static_cast<const Sprite3D&>(*model().root->children()[0]);
    REQUIRE(hero.morphWeight(0) == 0);

    perform(InputScript().moveMouse({1140, 308}).wait(0).click({1140, 308}));

    CHECK(hero.morphWeight(0) > 0.9f);
}

TEST_CASE_METHOD(Viewing, "a crowd stands in a square around the model") {
    workspace.stage.display.crowd = 9;
    perform({});

    CHECK(model().box().size() == near({3.4f, 2, 2.4f}, 0.01f));
}

TEST_CASE_METHOD(Viewing, "the viewer exports with the dropped clips, and never over its input") {
    perform(InputScript().drop(scratch.write("moves.c3b", armC3b({.model = false}))));
    workspace.exportTo(scratch.path("out/arm.c3t"));
    perform({});
    CHECK(readModel(scratch.path("out/arm.c3t")).clips.size() == 2);

    workspace.exportTo(scratch.path("arm.c3b"));
    perform({});
    CHECK(workspace.error == containing("would replace an input"));
}

TEST_CASE_METHOD(Viewing, "names are text in the panels, whatever they hold") {
    perform(InputScript().press(Key::Tab).resize({640, 480}));
    const auto panelsWith = [&](const std::string& name) {
        perform(InputScript().drop(scratch.write("named.c3t", replaced(armC3t(), "bend", name))).wait(0.1));
        REQUIRE(workspace.error.empty());
        return director.capture();
    };

    CHECK(countDifferentPixels(panelsWith("a##%s%n WWWW"), panelsWith("a##%s%n")) > 100);
}

TEST_CASE_METHOD(Viewing, "the edges of the panels can be dragged") {
    showWithPanels(square());
    const auto drag = [this](float from, float to) {
        perform(InputScript()
                    .moveMouse({from, 300})
                    .wait(0.05)
                    .buttonDown()
                    .wait(0)
                    .moveMouse({to, 300})
                    .wait(0.05)
                    .buttonUp());
    };

    drag(260, 400);
    drag(1020, 1100);

    CHECK(camera().viewport().origin.x * 1280 == Approx(400));
    CHECK(camera().viewport().size.x * 1280 == Approx(700));
}

TEST_CASE_METHOD(Viewing, "a search finds a node, which can then be framed") {
    showWithPanels(figure());
    const float whole = camera().lens().height;

    clickAt({100, 590});
    perform(InputScript().type("handINDEX").wait(0).press(Key::Enter).wait(0.1).press(Key::F));

    CHECK(model().selectionBox().center() == near({1.1f, 1.5f, 0}));
    CHECK(glm::distance(pixelOf({1.1f, 1.5f}), glm::vec2(640, 350)) < 5);
    CHECK(camera().lens().height < whole / 2);
    perform(InputScript().press(Key::Home));
    CHECK(camera().lens().height == Approx(whole));
}

TEST_CASE_METHOD(Viewing, "in flight the keys move the camera, and a drag turns it on the spot") {
    perform(InputScript().press(Key::V));
    const glm::vec3 start = camera().position();

    perform(InputScript().hold(Key::W, 1).hold(Key::Q, 0.5));
    const glm::vec3 reached = camera().position();
    CHECK((reached - start) / (start.z - reached.z) == near({0, -0.5f, -1}, 0.05f));
    CHECK_FALSE(workspace.stage.display.wireframe);

    perform(InputScript().moveMouse({100, 100}).wait(0).buttonDown().wait(0).moveMouse({160, 100}).wait(0).buttonUp());
    CHECK(camera().position() == near(reached));
    CHECK((camera().orientation() * glm::vec3(0, 0, -1)).x > 0.3f);
    perform(InputScript().press(Key::V).press(Key::W));
    CHECK(workspace.stage.display.wireframe);
}

TEST_CASE_METHOD(Viewing, "a click on a texture enlarges it") {
    ModelData data = square();
    data.materials[0].textures = {{.file = "skin.png"}};
    showWithPanels(data);

    clickAt({1050, 250});
    perform(InputScript().moveMouse({640, 360}).wait(0.1));
    CHECK(director.capture().at(400, 100) == red);
    perform(InputScript().moveMouse({800, 200}).wait(0).scroll(20).wait(0.1));
    CHECK(director.capture().at(800, 400) == white);
    perform(InputScript().press(Key::Escape));
    CHECK(director.capture().at(100, 600) != white);
}

TEST_CASE_METHOD(Viewing, "the Open dialog takes a typed folder and file, and stays open for one that is not there") {
    const std::string other = scratch.write("sub/other.c3t", armC3t());
    const auto enter = [this](const std::string& text) {
        perform(InputScript().wait(0.1).type(text).wait(0).press(Key::Enter));
    };

    perform(InputScript().press(Key::O));
    enter("sub");
    enter("gone.c3t");
    CHECK(workspace.shown().path == containing("arm.c3b"));
    enter("other.c3t");

    CHECK(workspace.shown().path == other);
}

TEST_CASE_METHOD(Viewing, "a clip without a name gets one") {
    ModelData data = square();
    data.clips = {slide("square", {}, {1, 0, 0}), slide("square", {}, {2, 0, 0})};
    data.clips[1].name.clear();

    CHECK(viewer::ModelExhibit(Model::create(data)).clips.at(1).name == "Clip 1");
}

TEST_CASE_METHOD(Viewing, "as cocos2d-x 4.0 draws it, a mesh with a further attribute can be shown as shards") {
    ModelData data = square();
    data.meshes[0].attributes = {Attribute::Position, Attribute::TexCoord1};
    showWithPanels(data);
    workspace.setPlacement(Placement::Cocos);
    perform({});
    REQUIRE(model().box().size() == near({2, 2, 0}));

    workspace.mixLayouts(true);
    perform({});

    CHECK(model().box().size().z > 0.5f);
}

TEST_CASE("the viewer's numbers stay short at any size") {
    CHECK(viewer::shortNumbers({0.123456f, 1234.567f, -12.3456f}, " × ") == "0.123 × 1235 × -12.3");
    CHECK(viewer::shortNumbers({3e20f, 1.23456e-7f, 0}, ", ") == "3e+20, 1.23e-07, 0");
}

}  // namespace s3d::test
