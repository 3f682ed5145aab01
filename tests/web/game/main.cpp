// Shows the hero, and prints what the director tells it, for director.test.js.

#include <cstdio>

#include <sprite3d/app/director.h>
#include <sprite3d/sprite3d.h>

namespace {

/// Tells when the variables of `main` go.
struct Witness {
    ~Witness() { std::puts("destroyed"); }
};

void printInput(const s3d::Input& input) {
    const auto printAt = [](const char* event, glm::ivec2 at) { std::printf("%s %d %d\n", event, at.x, at.y); };
    for (const s3d::Key key : input.keysPressed) std::printf("key down %d\n", static_cast<int>(key));
    for (const s3d::Key key : input.keysReleased) std::printf("key up %d\n", static_cast<int>(key));
    if (!input.text.empty()) std::printf("text %s\n", input.text.c_str());
    if (input.wasPressed(s3d::MouseButton::Left)) printAt("left", glm::round(input.mousePosition));
    if (input.wasPressed(s3d::MouseButton::Right)) printAt("right", glm::round(input.mousePosition));
    if (input.scroll != 0) std::printf("scroll %g\n", static_cast<double>(input.scroll));
    for (const s3d::Tap& tap : input.taps) printAt("tap", glm::round(tap.position));
    if (input.drag) printAt("drag", glm::round(input.drag->position));
    if (input.pinch && input.pinch->scale > 1) std::puts("spread");
    for (const s3d::Touch& touch : input.touches) {
        if (touch.cancelled) std::puts("cancelled");
    }
    if (input.gamepad().wasPressed(s3d::GamepadButton::North)) printAt("north", glm::round(input.gamepad().leftStick));
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the page shows it.
    const Witness witness;
    s3d::Director director({.size = {320, 200}, .samples = 1});
    s3d::Assets assets({.searchPaths = {"models"}});
    const auto scene = s3d::Scene::create();
    scene->setBackground({0, 0, 1, 1});
    scene->camera().frame(scene->addChild(s3d::Sprite3D::create(assets.model("hero.c3b")))->boundingBox());

    bool first = true;
    director.run(scene, [&](double /*seconds*/) {
        const s3d::Input& input = director.input();
        const s3d::Screen screen = director.screen();
        const glm::dvec3 shown(screen.size, screen.pixelRatio);
        if (first || input.resized) std::printf("screen %g %g %g\n", shown.x, shown.y, shown.z);
        first = false;
        if (director.contextRestored()) std::puts("restored");
        printInput(input);
        if (input.wasPressed(s3d::Key::Q)) director.quit();
        if (input.wasPressed(s3d::Key::M)) (void)assets.model("missing.c3b");
    });
}
