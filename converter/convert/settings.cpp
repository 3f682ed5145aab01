#include "convert/settings.h"

#include <charconv>
#include <cmath>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include "cli/reporting.h"
#include "convert/text_lines.h"
#include "core/path.h"
#include "formats/image/texture_container.h"
#include "import/importer.h"
#include "passes/wildcards.h"

namespace s3d::convert {
namespace {

using detail::ConversionOptions;

/// Splits the text at the first `sign`. Without one, the whole text is the second half.
std::pair<std::string, std::string> splitAt(const std::string& text, char sign) {
    const std::size_t at = text.find(sign);
    if (at == std::string::npos) return {"", text};
    return {text.substr(0, at), text.substr(at + 1)};
}

std::string pathFrom(const std::string& folder, const std::string& path) {
    return folder.empty() ? path : detail::joinPath(folder, path);
}

detail::AddedClips parseAddedClips(const std::string& text, const std::string& folder) {
    // An existing path may itself contain `=` or `#`.
    if (detail::existsOnDisk(pathFrom(folder, text))) return {pathFrom(folder, text), "", ""};
    const auto [name, source] = splitAt(text, '=');
    const std::size_t hash = detail::existsOnDisk(pathFrom(folder, source)) ? std::string::npos : source.rfind('#');
    return {pathFrom(folder, source.substr(0, hash)), hash == std::string::npos ? "" : source.substr(hash + 1), name};
}

/// A folder stands for the models in it, and a file name with `*` for those that it matches; both in order of name.
void appendAddedClips(const std::string& text, const std::string& base, Settings& settings) {
    std::vector<detail::AddedClips>& list = settings.conversion.addedClips;
    const detail::AddedClips added = parseAddedClips(text, base);
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(detail::toNativePath(added.file), ignored);
    const std::string_view pattern = isFolder ? "*" : detail::fileNameOf(added.file);
    if (pattern.find('*') == std::string_view::npos) return list.push_back(added);
    if (!added.name.empty()) throw CLI::ValidationError("--add-clip", "a NAME cannot be given to several files");

    const std::string folder(isFolder ? added.file : detail::folderOf(added.file));
    std::vector<std::string> names = FileSource::disk()->list(folder);
    std::erase_if(names, [pattern](const std::string& name) {
        return name.starts_with('.') || !detail::matchesWildcards(name, pattern) || !detail::isModelFile(name);
    });
    if (names.empty()) throw CLI::ValidationError("--add-clip", added.file + " stands for no model file");
    std::ranges::sort(names);
    settings.sources.insert(folder);
    for (const std::string& name : names) list.push_back({detail::joinPath(folder, name), added.clip, ""});
}

void parseBudget(const std::string& text, detail::Budgets& budgets) {
    const std::map<std::string, std::size_t*> kinds{{"triangles", &budgets.triangles},
                                                    {"bones", &budgets.bones},
                                                    {"texture-size", &budgets.textureSize},
                                                    {"bytes", &budgets.bytes}};
    const auto [kind, digits] = splitAt(text, '=');
    std::size_t count = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, count).ptr != end || count == 0 || !kinds.contains(kind)) {
        throw CLI::ValidationError("--budget",
                                   text + " is not triangles=N, bones=N, texture-size=N or bytes=N, with N from 1");
    }
    *kinds.at(kind) = count;
}

detail::ClipCut parseCut(const std::string& text) {
    const auto [name, rest] = splitAt(text, '=');
    const std::size_t colon = rest.rfind(':');
    const auto [first, last] = splitAt(rest.substr(colon + 1), '-');
    const auto frameOf = [](const std::string& digits) {
        unsigned frame = 0;
        const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), frame);
        return problem == std::errc() && end == digits.data() + digits.size() ? frame : std::nan("");
    };
    if (name.empty() || !(frameOf(first) <= frameOf(last))) {
        throw CLI::ValidationError("--cut", "expected NAME=FIRST-LAST or NAME=CLIP:FIRST-LAST, such as walk=0-30");
    }
    return {name, colon == std::string::npos ? "" : rest.substr(0, colon), frameOf(first), frameOf(last)};
}

std::pair<std::string, std::string> parseRenaming(const std::string& text) {
    std::pair names = splitAt(text, '=');
    if (names.first.empty() || names.second.empty()) throw CLI::ValidationError("--rename-clip", "expected OLD=NEW");
    return names;
}

detail::ClipSelection parseClipSelection(const std::string& option, const std::string& text) {
    const auto [name, members] = splitAt(text, '=');
    detail::ClipSelection group{name, CLI::detail::split(members, ',')};
    if (name.empty() || members.ends_with(',') || std::ranges::count(group.clips, "") > 0)
        throw CLI::ValidationError(option, "expected NAME=CLIP,CLIP,...");
    return group;
}

void readBoneMap(const std::string& path, Settings& settings) {
    std::map<std::string, std::string> pairs;
    for (const auto& [number, text] : readTextLines(path)) {
        const auto [from, to] = splitAt(text, '=');
        const auto refuse = [&, line = number](std::string_view cause) {
            throw CLI::ValidationError(fmt::format("{}: line {}: {}", cli::printable(path), line, cause));
        };
        if (trimmed(from).empty()) refuse("expected the clip's bone, = and the model's bone");
        const auto [entry, isNew] = pairs.emplace(trimmed(from), trimmed(to));
        if (!isNew && entry->second != trimmed(to))
            refuse(
                fmt::format("{} is already paired with {}", detail::quote(entry->first), detail::quote(entry->second)));
    }
    // Insert at the front: the first pair with a name counts, and a later map must overrule an earlier one.
    auto& all = settings.conversion.binding.jointNames;
    all.insert(all.begin(), pairs.begin(), pairs.end());
    settings.sources.insert(path);
}

glm::ivec2 parseAstcBlock(const std::string& text) {
    std::vector<std::string> known;
    for (const glm::ivec2 size : detail::astcBlockSizes) {
        known.push_back(fmt::format("{}x{}", size.x, size.y));
        if (known.back() == text) return size;
    }
    throw CLI::ValidationError("--astc-block", fmt::format("{} is not one of {}", text, fmt::join(known, ", ")));
}

/// Declares an option that may be repeated, and takes one value each time.
void addEach(CLI::App& app, const char* name, const char* form, const char* help,
             const std::function<void(const std::string&)>& take) {
    app.add_option_function<std::vector<std::string>>(
           name, [take](const std::vector<std::string>& texts) { std::ranges::for_each(texts, take); }, help)
        ->allow_extra_args(false)
        ->option_text(form);
}

template <typename Item, typename Parse>
void addRepeated(CLI::App& app, const char* name, const char* form, const char* help, std::vector<Item>& items,
                 const Parse& parse) {
    addEach(app, name, form, help, [&items, parse](const std::string& text) { items.push_back(parse(text)); });
}

CLI::Validator aboveZero() {
    return {[](const std::string& text) {
                float number = 0;
                return CLI::detail::lexical_cast(text, number) && std::isnormal(number) && number > 0
                           ? ""
                           : "must be a number above 0";
            },
            ""};
}

void addFbxConvFlags(CLI::App& app, Settings& settings) {
    ConversionOptions& options = settings.conversion;
    app.option_defaults()->group("fbx-conv's flags");
    app.add_flag("-b", settings.binary, "Write c3b. This is the default");
    app.add_flag("-t", settings.text, "Write c3t");
    app.add_flag_callback("-a", [&settings] { settings.binary = settings.text = true; }, "Write both");
    CLI::Option* modelOnly = app.add_flag("-l,--model-only", options.modelOnly, "Leave the clips out");
    app.add_flag("-j,--animation-only", options.animationOnly, "Write only the clips")->excludes(modelOnly);
    app.add_flag("-f,--flip-v", options.flipV, "Store 1 - V");
    app.add_flag("-p,--tangents", options.tangents, "Keep tangents and binormals, and make them where there are none");
    app.add_option("-m,--max-vertices", options.cocos.mostVertices,
                   "Most vertices or indices in a mesh, 3 to 65536. Default: 32767")
        ->check(CLI::Range(3, 65'536))
        ->option_text("N");
    app.add_option("-n,--max-bones", options.cocos.mostBones,
                   "Most bones in a part, from 4; stock cocos2d-x takes 60. Default: 40")
        ->check(CLI::Range(4, 65'535))
        ->option_text("N");
    app.add_option_function<int>(
           "-c", [&options](int mode) { options.keyTimesOnly = mode == 1; },
           "Sample FBX curves at every frame (0, the default), or only at their keys (1)")
        ->check(CLI::Range(0, 1))
        ->option_text("0|1");
    app.add_flag_callback(
        "-g,--no-merge", [&options] { options.cocos.mergeMeshes = false; },
        "Do not merge meshes with equal attributes");
    app.add_flag("-r,--average-normals", options.averageNormals, "Average the normals of vertices at one position");
}

void addModelOptions(CLI::App& app, ConversionOptions& options) {
    app.option_defaults()->group("The model");
    app.add_option_function<std::string>(
           "--unit", [&options](const std::string& unit) { options.metersPerUnit = unit == "m" ? 1 : 0.01; },
           "The unit of the output. Default: the input's")
        ->check(CLI::IsMember({"m", "cm"}))
        ->option_text("m|cm");
    app.add_option("--scale", options.scale, "Multiply every length")->check(aboveZero())->option_text("FACTOR");
    addRepeated(app, "--drop-mesh", "NAME", "Leave a mesh out; its node stays. * matches any letters",
                options.droppedMeshes, std::identity());
    app.add_flag("--drop-hidden", options.dropHidden, "Leave hidden meshes out, and key visibility as a scale of 0");
    app.add_option("--scene", options.scene, "Of a glTF input, from 0. Default: the file's choice")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()))
        ->option_text("N");
    app.add_flag("--stock", options.cocos.stock,
                 "For c3b and c3t: also change meshes, so that an unmodified cocos2d-x draws them right")
        ->excludes("-p");
    app.add_flag_callback(
        "--keep-order", [&options] { options.optimizeOrder = false; }, "Do not reorder triangles for the vertex cache");
    CLI::Option* clip =
        app.add_option("--clip", options.poseClip, "For OBJ: the clip to pose by. Default: the rest pose")
            ->option_text("C");
    app.add_option("--time", options.poseTime, "For OBJ: seconds into that clip. Default: 0")
        ->check(CLI::NonNegativeNumber)
        ->needs(clip)
        ->option_text("T");
}

void addSizeOptions(CLI::App& app, ConversionOptions& options) {
    using detail::GltfPacking;
    app.option_defaults()->group("Size");
    app.add_flag_callback(
        "--quantize", [&options] { options.packing = std::max(options.packing, GltfPacking::Quantized); },
        "For glb and gltf: store fewer bits of each number");
    app.add_flag_callback(
        "--compress", [&options] { options.packing = GltfPacking::Compressed; },
        "For glb and gltf: quantize, and compress with meshopt");
    app.add_option("--simplify", options.simplify.ratio, "Keep this share of the triangles, up to 1")
        ->check(aboveZero())
        ->check(CLI::Range(0.0, 1.0))
        ->option_text("RATIO");
    app.add_option("--simplify-error", options.simplify.error,
                   "Drop triangles while the surface moves no further than this, in output units")
        ->check(aboveZero())
        ->option_text("DISTANCE");
}

void addBuildOptions(CLI::App& app, Settings& settings) {
    app.option_defaults()->group("Output and checks");
    app.add_option("--format", settings.format,
                   "c3b, c3t, glb, gltf or obj, where no output file is named. Default: c3b")
        ->check(CLI::IsMember({"c3b", "c3t", "glb", "gltf", "obj"}))
        ->option_text("F");
    app.add_flag("--strict", settings.strict, "Fail a file that gets a warning, and write nothing for it");
    addEach(app, "--budget", "KIND=N", "Fail a file with more triangles, bones, texture-size or bytes",
            [&settings](const std::string& text) { parseBudget(text, settings.conversion.budgets); });
}

void addTextureOptions(CLI::App& app, ConversionOptions& options, const std::string& folder) {
    app.option_defaults()->group("Textures");
    addRepeated(app, "--texture-path", "FOLDER", "Also look for textures here", options.texturePaths,
                [folder](const std::string& path) { return pathFrom(folder, path); });
    using enum detail::TextureFormat;
    detail::TextureOptions& textures = options.textures;
    const std::map<std::string, detail::TextureFormat> formats{
        {"png", Png}, {"jpeg", Jpeg}, {"webp", Webp}, {"dds", Dds}, {"astc", Astc}};
    app.add_option("--max-texture-size", textures.mostSize, "Shrink textures to at most so many pixels a side")
        ->check(CLI::Range(4, 16'384))
        ->option_text("N");
    app.add_option_function<std::string>(
           "--texture-format", [&textures, formats](const std::string& name) { textures.format = formats.at(name); },
           "png, jpeg, webp, dds or astc. Default: each keeps its own")
        ->check(CLI::IsMember(formats))
        ->option_text("F");
    app.add_option("--texture-quality", textures.quality, "Of JPEG and WebP, 1 to 100. Default: 90")
        ->check(CLI::Range(1, 100))
        ->option_text("N");
    app.add_option_function<std::string>(
           "--astc-block", [&textures](const std::string& text) { textures.astcBlock = parseAstcBlock(text); },
           "Pixels in 16 bytes, from 4x4 to 12x12. Default: 6x6")
        ->option_text("WxH");
    app.add_flag("--mipmaps,!--no-mipmaps", textures.mipmaps, "In DDS and ASTC. Default: with them");
}

void addClipOptions(CLI::App& app, Settings& settings, const std::string& folder) {
    ConversionOptions& options = settings.conversion;
    app.option_defaults()->group("Clips, in the order in which these apply; those that name a clip may be repeated");
    addEach(app, "--add-clip", "[NAME=]FILE[#CLIP]", "Add clips of a file, a folder or a pattern, by bone name",
            [&settings, folder](const std::string& text) { appendAddedClips(text, folder, settings); });
    addEach(app, "--bone-map", "FILE", "Lines of CLIP_BONE = MODEL_BONE, for added clips",
            [&settings, folder](const std::string& path) { readBoneMap(pathFrom(folder, path), settings); });
    app.add_flag("--retarget", options.binding.retarget, "Retarget added clips even if the two rigs seem alike");
    app.add_flag("--keep-start", options.keepStart, "Do not move an FBX take to start at frame 0");
    addRepeated(app, "--cut", "NAME=[CLIP:]FIRST-LAST", "Cut frames out of a clip, by default the first", options.cuts,
                parseCut);
    addRepeated(app, "--merge-clips", "NAME=CLIP,...", "Make one clip that plays these at once. * matches any letters",
                options.mergedClips, [](const std::string& text) { return parseClipSelection("--merge-clips", text); });
    addRepeated(app, "--join-clips", "NAME=CLIP,...", "Make one clip that plays these in turn", options.joinedClips,
                [](const std::string& text) { return parseClipSelection("--join-clips", text); });
    addRepeated(app, "--rename-clip", "OLD=NEW", "OLD may also be an index from 0", options.renamedClips,
                parseRenaming);
    addRepeated(app, "--keep-clip", "NAME", "Write only these, in this order", options.keptClips, std::identity());
    app.add_option("--reduce-keys", options.keyError,
                   "Drop keys while nothing moves further than this, in output units")
        ->check(aboveZero())
        ->option_text("DISTANCE");
    app.add_option("--fps", options.framesPerSecond,
                   "Frames a second for --cut and --join-clips. Default: an FBX file's own, else 30")
        ->check(aboveZero())
        ->option_text("N");
}

}  // namespace

void Settings::addTo(CLI::App& app, const std::string& folder) {
    const std::string ownGroup = app.option_defaults()->get_group();
    addBuildOptions(app, *this);
    addFbxConvFlags(app, *this);
    addModelOptions(app, conversion);
    addSizeOptions(app, conversion);
    addTextureOptions(app, conversion, folder);
    addClipOptions(app, *this, folder);
    app.option_defaults()->group(ownGroup);
}

void Settings::noteGiven(const CLI::App& app) {
    for (const CLI::Option* option : app.get_options()) {
        // The default group has the options that change no output, such as --jobs.
        if (option->count() == 0 || option->get_group() == CLI::OptionDefaults().get_group()) continue;
        given += fmt::format("{}={}\n", option->get_name(), fmt::join(option->results(), "\t"));
    }
}

std::string Settings::fingerprint() const {
    // The files that a pattern stands for can change while the option stays the same.
    std::string all = given;
    for (const detail::AddedClips& added : conversion.addedClips) (all += detail::fileNameOf(added.file)) += '\n';
    for (const auto& [from, to] : conversion.binding.jointNames) all += fmt::format("{}={}\n", from, to);
    return SPRITE3D_VERSION " " + detail::digestOf(all);
}

}  // namespace s3d::convert
