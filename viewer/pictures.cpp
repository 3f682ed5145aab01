#include "pictures.h"

#include <cmath>

#include <fmt/format.h>

#include <sprite3d/app/director.h>

#include "cli/reporting.h"
#include "files/file_list.h"
#include "files/loader.h"
#include "files/local_models.h"
#include "gui/gui.h"
#include "paths.h"
#include "stage/stage.h"

namespace s3d::viewer {
namespace {

/// Triangles smaller than a pixel are each shaded for any sample that they cover, so MSAA multiplies the work on a
/// dense 3D scan.
int usualSamplesFor(const Exhibit& exhibit) {
    constexpr std::size_t densest = 1'000'000;
    return exhibit.triangleCount() > densest ? 1 : 4;
}

/// A stage with no window.
class OffscreenStage {
public:
    OffscreenStage(const ViewOptions& options, ImportProbe& probe)
        : stage(options, false), options_(&options), models_(&probe), loader_(0, models_) {}

    /// Loads a file, in the pose that the options ask for. With `anyClip`, a file that lacks the clip stays at rest.
    void open(const std::string& path, bool anyClip = false) {
        stage.show(loader_.load({.path = path, .placement = options_->pose.placement, .skeleton = options_->skeleton}));
        for (const Warning& warning : stage.exhibit()->warnings) cli::printWarning(warning);
        if (options_->pose.time > 0 && !stage.exhibit()->hasRestPose) stage.timeline.choose(0, false);
        try {
            if (options_->pose.clip) stage.timeline.choose(*options_->pose.clip, path);
        } catch (const Error&) {
            if (!anyClip) throw;
        }
        stage.timeline.seek(options_->pose.time);
    }

    [[nodiscard]] Image capture(Scene& scene, glm::ivec2 size, int samples = 4) {
        if (!director_) director_.emplace(DirectorOptions{.headless = true});
        Image image = director_->renderer().capture(scene, {.size = size, .samples = samples});
        for (const Warning& warning : director_->renderer().takeWarnings()) cli::printWarning(warning);
        return image;
    }

    [[nodiscard]] Image capture(glm::ivec2 size) {
        stage.refresh();
        overlay_->clear();
        stage.exhibit()->drawOverlay({*stage.scene(), {size}, *overlay_});
        return capture(*stage.scene(), size, options_->samples.value_or(usualSamplesFor(*stage.exhibit())));
    }

    Stage stage;

private:
    const ViewOptions* options_;
    LocalModels models_;
    Loader loader_;
    std::shared_ptr<Canvas> overlay_ = stage.scene()->addLayer(Layer::Front)->addChild(Canvas::create());
    std::optional<Director> director_;  // Opened late, so that a bad file is reported even where there is no driver.
};

/// A box that holds `box` however it is turned about its vertical axis.
AABB turnedAround(const AABB& box) {
    const float radius = glm::length(glm::vec2(box.size().x, box.size().z)) / 2;
    const glm::vec3 half(radius, box.size().y / 2, radius);
    return box.empty() ? box : AABB{box.center() - half, box.center() + half};
}

void paste(const Image& picture, glm::ivec2 corner, Image& sheet) {
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) sheet.at(corner.x + x, corner.y + y) = picture.at(x, y);
    }
}

/// Draws the strips under the cells of a contact sheet.
class Captioner {
public:
    static constexpr int height = 58;

    [[nodiscard]] Image draw(OffscreenStage& offscreen, int width, const std::string& path, const std::string& note,
                             glm::vec4 color) {
        const glm::vec2 size(width, height);
        // Draw twice: the second frame has the glyphs that the first has asked for.
        for (int round = 0; round < 2; ++round) {
            gui_.beginFrame({.mousePosition = glm::vec2(-1)}, {size}, 1);
            ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {4, 3});
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
            Gui::beginPanel("caption", {.size = size});
            gui_.row(nameOf(path), false);
            gui_.row(nameOf(utf8(native(path).parent_path())), false, palette::muted);
            gui_.row(note, false, color);
            ImGui::End();
            ImGui::PopStyleVar(2);
            gui_.endFrame();
        }
        return offscreen.capture(*scene_, size);
    }

private:
    std::shared_ptr<Scene> scene_ = Scene::create();
    Gui gui_{*scene_};
};

std::string summaryOf(const Exhibit& exhibit) {
    std::string summary;
    const auto add = [&summary](const std::string& count, std::string noun) {
        if (count == "1") noun.pop_back();
        if (count != "0") summary += fmt::format("{}{} {}", summary.empty() ? "" : ", ", count, noun);
    };
    add(std::to_string(exhibit.warnings.size()), "warnings");
    for (const Fact& fact : exhibit.facts()) {
        if (fact.name == "Triangles") add(fact.value, "triangles");
        if (fact.name == "Slots") add(fact.value, "slots");
        if (fact.name == "Glyphs") add(fact.value, "glyphs");
        if (fact.name == "Frames") add(fact.value, "frames");
        if (fact.name == "Particles") add(fact.value, "particles");
    }
    add(std::to_string(exhibit.clips.size()), "clips");
    return summary;
}

}  // namespace

int writeScreenshot(const ViewOptions& options, const std::string& output, ImportProbe& probe) {
    const std::string& path = options.files.front();
    const glm::ivec2 size = options.size.value_or(ViewOptions::windowSize);
    const std::optional failure = cli::reportFailure(path, [&] {
        OffscreenStage offscreen(options, probe);
        offscreen.open(path);
        offscreen.stage.frame(size);
        savePng(offscreen.capture(size), output);
    });
    return failure ? cli::exitFileFailed : cli::exitDone;
}

int writeSequence(const ViewOptions& options, const std::string& output, ImportProbe& probe) {
    constexpr int framesOfATurn = 72;
    const std::string& path = options.files.front();
    const glm::ivec2 size = options.size.value_or(ViewOptions::windowSize);
    const std::optional failure = cli::reportFailure(path, [&] {
        OffscreenStage offscreen(options, probe);
        offscreen.open(path);
        Timeline& timeline = offscreen.stage.timeline;
        const long ownFrames = std::clamp(timeline.frameAt(timeline.duration()), 1L, long{ViewOptions::mostFrames});
        const int frames = options.frames.value_or(timeline.clip() ? static_cast<int>(ownFrames) : framesOfATurn);
        const auto pose = [&](int frame) { timeline.seek(timeline.duration() * frame / frames); };

        AABB box;
        for (int frame = 0; frame < frames; ++frame) {
            pose(frame);
            box.expand(offscreen.stage.exhibit()->box());
        }
        offscreen.stage.frame(size, options.turntable ? turnedAround(box) : box);
        const std::string stem = output.substr(0, output.rfind('.'));
        std::error_code ignored;  // Saving the first frame will report a failure.
        std::filesystem::create_directories(native(output).parent_path(), ignored);
        for (int frame = 0; frame < frames; ++frame) {
            pose(frame);
            savePng(offscreen.capture(size), fmt::format("{}{:04}.png", stem, frame));
            if (options.turntable) offscreen.stage.camera().turn(glm::radians(-360.0f) / static_cast<float>(frames));
        }
        fmt::print("Wrote {0}0000.png to {0}{1:04}.png\n", cli::printable(stem), frames - 1);
    });
    return failure ? cli::exitFileFailed : cli::exitDone;
}

int writeContactSheet(const ViewOptions& options, const std::string& output, ImportProbe& probe) {
    constexpr int gap = 2;
    constexpr std::size_t mostPixels = 250'000'000;
    const std::vector<std::string> paths = expandFolders(options.files, true);
    if (paths.empty())
        throw Error(ErrorCode::NotFound, {.file = options.files.front()}, "there is nothing to show in it");
    const glm::ivec2 size = options.size.value_or(glm::ivec2(256));
    const glm::ivec2 cell = size + glm::ivec2(gap, Captioner::height + gap);
    if (paths.size() > mostPixels / static_cast<std::size_t>(cell.x) / static_cast<std::size_t>(cell.y)) {
        throw Error(ErrorCode::LimitExceeded, {.file = output},
                    fmt::format("{} files make too large a sheet; give a smaller --size", paths.size()));
    }
    const auto count = static_cast<int>(paths.size());
    const int columns = std::min(count, options.columns.value_or(static_cast<int>(std::ceil(std::sqrt(1.6 * count)))));
    Image sheet = Image::filled(cell * glm::ivec2(columns, (count - 1) / columns + 1) + gap, {12, 13, 16, 255});

    OffscreenStage offscreen(options, probe);
    Captioner captioner;
    int failures = 0;
    for (int i = 0; i < count; ++i) {
        const std::string& path = paths[static_cast<std::size_t>(i)];
        Image picture = Image::filled(size, palette::failure * 255.0f);
        std::string note = "cannot be read";
        glm::vec4 color = palette::warning;
        const std::optional failure = cli::reportFailure(path, [&] {
            offscreen.open(path, true);
            offscreen.stage.frame(size);
            picture = offscreen.capture(size);
            note = summaryOf(*offscreen.stage.exhibit());
            if (offscreen.stage.exhibit()->warnings.empty()) color = palette::muted;
        });
        if (failure) ++failures;
        const glm::ivec2 corner = cell * glm::ivec2(i % columns, i / columns) + gap;
        paste(picture, corner, sheet);
        paste(captioner.draw(offscreen, size.x, path, note, color), corner + glm::ivec2(0, size.y), sheet);
    }
    savePng(sheet, output);
    fmt::print("Wrote {}: {} shown, {} failed\n", cli::printable(output), count - failures, failures);
    return failures == 0 ? cli::exitDone : cli::exitFileFailed;
}

}  // namespace s3d::viewer
