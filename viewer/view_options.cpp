#include "view_options.h"

#include <charconv>
#include <map>

#include <CLI/CLI.hpp>

namespace s3d::viewer {
namespace {

template <typename Integer>
bool parseWhole(std::string_view text, Integer& value, int base) {
    const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return result.ec == std::errc() && result.ptr == text.data() + text.size();
}

glm::ivec2 parseSize(std::string_view text) {
    constexpr int longest = 16384;
    const std::size_t cross = text.find_first_of("xX");
    glm::ivec2 size(0);
    if (cross == std::string_view::npos || !parseWhole(text.substr(0, cross), size.x, 10) ||
        !parseWhole(text.substr(cross + 1), size.y, 10) || size != glm::clamp(size, 1, longest)) {
        throw CLI::ValidationError("--size", "expected WIDTHxHEIGHT, each from 1 to 16384, such as 800x600");
    }
    return size;
}

glm::vec2 parseAngle(const std::string& text) {
    const std::size_t comma = text.find(',');
    glm::vec2 degrees(0);
    const bool parsed = comma != std::string::npos && comma > 0 && comma + 1 < text.size() &&
                        CLI::detail::lexical_cast(text.substr(0, comma), degrees.x) &&
                        CLI::detail::lexical_cast(text.substr(comma + 1), degrees.y);
    if (!(parsed && std::abs(degrees.x) <= 360 && std::abs(degrees.y) <= 90))
        throw CLI::ValidationError("--angle", "expected YAW,PITCH in degrees, within 360 and 90, such as 45,30");
    return glm::radians(degrees);
}

glm::vec4 parseColor(std::string_view text) {
    if (text == "transparent") return glm::vec4(0);
    if (text == "black") return {0, 0, 0, 1};
    if (text == "white") return glm::vec4(1);
    if (text == "grey" || text == "gray") return {0.5f, 0.5f, 0.5f, 1};

    if (text.starts_with('#')) text.remove_prefix(1);
    unsigned digits = 0;
    if ((text.size() != 3 && text.size() != 6) || !parseWhole(text, digits, 16)) {
        throw CLI::ValidationError("--background", "expected #RRGGBB, #RGB, black, white, grey or transparent");
    }
    const unsigned bits = text.size() == 3 ? 4 : 8;
    const unsigned full = (1U << bits) - 1;
    return glm::vec4(digits >> (2 * bits), (digits >> bits) & full, digits & full, full) / static_cast<float>(full);
}

void addOutputs(CLI::App& app, ViewOptions& options) {
    const char* group = "With no display";
    const auto addPicture = [&](const char* name, std::optional<std::string>& path, const char* help) {
        // Guards against swapped arguments, which would overwrite a model.
        const auto checkName = [](const std::string& text) -> std::string {
            return text.ends_with(".png") || text.ends_with(".PNG") ? "" : "the picture's name must end in .png";
        };
        return app.add_option(name, path, help)->check(checkName)->type_name("OUT.png")->group(group);
    };
    CLI::Option* screenshot = addPicture("--screenshot", options.screenshot, "Draw one file, framed");
    CLI::Option* sequence = addPicture("--sequence", options.sequence, "Draw a lap of --clip into OUT0000.png and on");
    sequence->excludes(screenshot);
    app.add_flag("--turntable", options.turntable, "Turn the model once round during the sequence")
        ->needs(sequence)
        ->group(group);
    app.add_option("--frames", options.frames, "Of the sequence. Default: the clip's own, or 72")
        ->check(CLI::Range(1, ViewOptions::mostFrames))
        ->type_name("N")
        ->needs(sequence)
        ->group(group);
    CLI::Option* sheet =
        addPicture("--contact-sheet", options.contactSheet, "Draw all files, and all below folders, with labels");
    sheet->excludes(screenshot)->excludes(sequence);
    app.add_option("--columns", options.columns, "Of the contact sheet")
        ->check(CLI::Range(1, 1000))
        ->type_name("N")
        ->needs(sheet)
        ->group(group);
    app.add_option("--samples", options.samples, "For smooth edges. Default: 4, and 1 above a million triangles")
        ->check(CLI::Range(1, 16))
        ->type_name("N")
        ->group(group);
}

}  // namespace

void ViewOptions::addTo(CLI::App& app) {
    const std::map<std::string, View> views{
        {"front", View::Front}, {"back", View::Back}, {"left", View::Left}, {"right", View::Right}, {"top", View::Top}};

    app.add_option("FILE", files, "c3b, c3t, OBJ, FBX, glTF and more; skeletons, particles, fonts, sheets; or folders")
        ->type_name("");
    pose.addTo(app);
    skeleton.addTo(app);
    app.add_option_function<std::string>(
           "--size", [this](const std::string& text) { size = parseSize(text); },
           "Of the window or a picture. Default: 1280x720, and 256x256 in a contact sheet")
        ->type_name("WxH");
    app.add_option_function<std::string>(
           "--view", [this, views](const std::string& name) { view = views.at(name); },
           "An orthographic view; front looks along -Z. Default: perspective")
        ->check(CLI::IsMember(views))
        ->type_name("V");
    app.add_option_function<std::string>(
           "--angle", [this](const std::string& text) { angle = parseAngle(text); },
           "Degrees from the front towards +X, and upwards. Default: 28,14")
        ->excludes("--view")
        ->type_name("YAW,PITCH");
    app.add_flag("--orthographic", orthographic, "Without perspective, as for the sprites of an isometric game");
    app.add_flag("--unlit", unlit, "Show the plain colours and textures");
    app.add_option("--environment", environment,
                   "A panorama as the only light. Default: a studio, and the file's lights")
        ->type_name("FILE.hdr");
    app.add_option_function<std::string>(
           "--tone-map",
           [this](const std::string& name) { toneMapping = name == "none" ? ToneMapping::Off : ToneMapping::Neutral; },
           "For physical materials. Default: neutral")
        ->check(CLI::IsMember({"neutral", "none"}))
        ->type_name("MAP");
    app.add_option_function<std::string>(
           "--background", [this](const std::string& text) { background = parseColor(text); },
           "#RRGGBB, #RGB, black, white, grey or transparent. Default: dark grey")
        ->type_name("COLOUR");
    addOutputs(app, *this);
}

void ViewOptions::checkUsage() const {
    if ((screenshot || sequence) && files.size() != 1)
        throw CLI::ValidationError(screenshot ? "--screenshot" : "--sequence", "takes one FILE");
    if (contactSheet && files.empty()) throw CLI::ValidationError("--contact-sheet", "needs files or folders");
    if (sequence && !pose.clip && !turntable) throw CLI::ValidationError("--sequence", "needs --clip or --turntable");
}

}  // namespace s3d::viewer
