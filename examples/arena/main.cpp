// A small game: a title, a loading screen and a fight. Run it from the project's root: with no argument to play, or
// with the name of a PNG to have scripted fingers play it, with no window, from the title to a win and back.

#include <cstdio>

#include "game.h"

namespace {

using s3d::InputScript;

void perform(s3d::Director& director, const InputScript& script) {
    director.play(script);
    while (director.playing()) director.step();
}

void playToWin(arena::Game& game, const char* picture) {
    s3d::Director& director = game.director;
    director.replaceScene(arena::makeTitle(game));
    perform(director, InputScript().tap({480, 200}).wait(0.5));
    if (director.scene()->name() != "loading" && !director.scene()->findByName("You"))
        throw std::runtime_error("the button did nothing");
    while (!director.scene()->findByName("You") || director.changingScene()) director.step();

    const std::shared_ptr fight = director.scene();
    perform(director, InputScript().drag({150, 120}, {150, 260}, 1.2).pinch({480, 270}, 200, 240, 0.3));
    if (fight->findByName("You")->position().z > 2) throw std::runtime_error("the drag did nothing");

    bool pictured = false;
    const auto pictureABlow = [&](const s3d::Node& foe) {
        // The moment at which a foe's flash has half gone shows the trail, the sparks and the number.
        const float flash = foe.flashColor().a;
        if (pictured || flash == 0 || flash > 0.5f) return;
        s3d::savePng(director.capture(), picture);
        pictured = true;
    };
    for (const std::string name : {"Ash", "Moss", "Soot"}) {
        for (int turn = 0; turn < 40 && fight->findByName(name); ++turn) {
            const std::shared_ptr foe = fight->findByName(name);
            const glm::vec3 head = foe->toWorld({0, 1, 0});
            const glm::vec2 pixel = fight->pixelOf(head, director.screen()).value_or(glm::vec2(0));
            director.play(InputScript().tap(pixel).wait(0.4));
            while (director.playing() && director.step()) pictureABlow(*foe);
        }
    }
    perform(director, InputScript().wait(4));
    if (game.wins != 1 || director.scene() == fight) throw std::runtime_error("the fight was not won");
    if (!pictured) throw std::runtime_error("no blow was seen");
}

}  // namespace

int main(int argc, char** argv) try {
    arena::Game game{s3d::Director(
        {.title = "Fox Arena", .size = arena::designSize, .headless = argc > 1, .input = {.mouseTouches = true}})};
    s3d::Director& director = game.director;
    if (argc > 1) {
        playToWin(game, argv[1]);
        return 0;
    }
    director.run(arena::makeTitle(game), [&](double /*seconds*/) {
        if (director.input().wasPressed(s3d::Key::P)) director.setPaused(!director.paused());
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
