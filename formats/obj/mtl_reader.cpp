#include "formats/obj/mtl_reader.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/file_search.h"
#include "core/files.h"
#include "core/path.h"
#include "core/srgb.h"
#include "core/text.h"
#include "formats/model/material_rules.h"
#include "formats/obj/statement_reader.h"

namespace s3d::detail {
namespace {

std::optional<TextureUsage> usageOfMap(std::string_view keyword) {
    constexpr std::array<std::pair<std::string_view, TextureUsage>, 15> maps{{
        {"map_kd", TextureUsage::Diffuse},
        {"map_ka", TextureUsage::Ambient},
        {"map_ks", TextureUsage::Specular},
        {"map_ke", TextureUsage::Emissive},
        {"map_ns", TextureUsage::Shininess},
        {"map_d", TextureUsage::Transparency},
        {"map_tr", TextureUsage::Transparency},
        {"map_bump", TextureUsage::Bump},
        {"bump", TextureUsage::Bump},
        {"norm", TextureUsage::Normal},
        {"map_kn", TextureUsage::Normal},
        {"map_pr", TextureUsage::Roughness},
        {"map_pm", TextureUsage::Metallic},
        {"refl", TextureUsage::Reflection},
        {"map_refl", TextureUsage::Reflection},
    }};
    for (const auto& [name, usage] : maps) {
        if (name == keyword) return usage;
    }
    return std::nullopt;
}

/// Consumes one option with its values. Returns false if the next word is not an option.
bool readMapOption(Words& words, TextureData& texture) {
    constexpr std::array<std::string_view, 9> withOneValue{"-blendu", "-blendv",  "-bm",   "-boost",     "-cc",
                                                           "-texres", "-imfchan", "-type", "-colorspace"};
    const std::string option = toLower(words.peek());
    if (option == "-o" || option == "-s" || option == "-t" || option == "-mm") {
        words.next();
        const float absent = option == "-s" ? 1.0f : 0.0f;
        const glm::vec2 value{words.number().value_or(absent), words.number().value_or(absent)};
        if (option != "-mm") words.number();
        if (option == "-o") texture.uvOffset = value;
        if (option == "-s") texture.uvScale = value;
    } else if (option == "-clamp") {
        words.next();
        texture.wrapU = texture.wrapV = toLower(words.next()) == "on" ? Wrap::Clamp : Wrap::Repeat;
    } else if (std::ranges::count(withOneValue, option) > 0) {
        words.next();
        words.next();
    } else {
        return false;
    }
    return true;
}

std::string_view withoutQuotes(std::string_view name) {
    return name.size() > 2 && name.starts_with('"') && name.ends_with('"') ? name.substr(1, name.size() - 2) : name;
}

/// Parses a texture map statement. The file name may hold spaces, and options may stand before and after it.
TextureData readMap(Words words, TextureUsage usage) {
    TextureData texture{.usage = usage};
    std::string_view name;
    bool nameEnded = false;
    while (!words.rest().empty() && (name.empty() || words.peek() != "#")) {
        if (readMapOption(words, texture)) {
            nameEnded = !name.empty();
        } else if (const std::string_view word = words.next(); !nameEnded) {
            name = name.empty() ? word : std::string_view(name.data(), word.data() + word.size());
        }
    }
    texture.file = toUtf8(withoutQuotes(name));
    texture.uvOffset.y = 1 - texture.uvScale.y - texture.uvOffset.y;  // V runs upwards in the file.
    return texture;
}

PhysicalProperties& physicalOf(MaterialData& material) {
    if (!material.physical) material.physical = {.metallic = 0, .roughness = 0.5f};
    return *material.physical;
}

/// In MTL a map replaces its value, but in a physical material a map multiplies its value, so such values become 1.
void letMapsReplaceValues(MaterialData& material, PhysicalProperties& physical) {
    if (material.texture(TextureUsage::Diffuse) != nullptr) material.diffuse = glm::vec3(1);
    if (material.texture(TextureUsage::Emissive) != nullptr && material.emissive == glm::vec3(0))
        material.emissive = glm::vec3(1);
    if (material.texture(TextureUsage::Metallic) != nullptr) physical.metallic = 1;
    if (material.texture(TextureUsage::Roughness) != nullptr) physical.roughness = 1;
}

class MtlParser {
public:
    MtlParser(File& file, std::string_view path, std::string folder, ModelData& model)
        : statements_(file, {}, path), folder_(std::move(folder)), model_(model), first_(model.materials.size()) {}

    void run() {
        for (std::string_view statement; statements_.next(statement);) {
            Words words(statement);
            // Blender names itself in a comment at the top, and writes linear colours.
            if (model_.materials.size() == first_ && statement.starts_with("# Blender")) linearColors_ = true;
            if (words.done()) continue;
            const std::string keyword = toLower(words.next());
            if (keyword == "newmtl") {
                model_.materials.push_back({.id = toUtf8(words.name())});
                hasDissolve_ = false;
            } else if (model_.materials.size() > first_) {
                readProperty(keyword, words, model_.materials.back());
            }
        }
        for (MaterialData& material : std::span(model_.materials).subspan(first_)) {
            if (material.physical) {
                letMapsReplaceValues(material, *material.physical);
            } else {
                markDefaultShininess(material);
            }
        }
    }

private:
    void readProperty(std::string_view keyword, Words words, MaterialData& material) {
        if (keyword == "kd") {
            readColor(words, material.diffuse);
        } else if (keyword == "ka") {
            readColor(words, material.ambient);
        } else if (keyword == "ks") {
            readColor(words, material.specular);
        } else if (keyword == "ke") {
            readColor(words, material.emissive);
        } else if (keyword == "ns") {
            material.shininess = readNumber(words).value_or(material.shininess);
        } else if (keyword == "d") {
            if (words.peek() == "-halo") words.next();
            material.opacity = readNumber(words).value_or(material.opacity);
            hasDissolve_ = true;
        } else if (keyword == "tr" && !hasDissolve_) {
            // Exporters disagree on which way Tr runs, so d counts where there are both.
            material.opacity = 1 - readNumber(words).value_or(0);
        } else if (const std::optional usage = usageOfMap(keyword)) {
            material.textures.push_back(readMap(words, *usage));
            material.textures.back().folder = folder_;
            if (*usage >= TextureUsage::Metallic) physicalOf(material);
        } else {
            readPhysicalProperty(keyword, words, material);
        }
    }

    /// Any statement of the PBR extension makes a material physical.
    void readPhysicalProperty(std::string_view keyword, Words words, MaterialData& material) {
        constexpr std::array<std::pair<std::string_view, float PhysicalProperties::*>, 5> factors{{
            {"pr", &PhysicalProperties::roughness},
            {"pm", &PhysicalProperties::metallic},
            {"pc", &PhysicalProperties::clearcoat},
            {"pcr", &PhysicalProperties::clearcoatRoughness},
            {"aniso", &PhysicalProperties::anisotropy},
        }};
        for (const auto& [name, member] : factors) {
            if (name == keyword) physicalOf(material).*member = std::clamp(readNumber(words).value_or(0), 0.0f, 1.0f);
        }
        if (keyword == "ps") readColor(words, physicalOf(material).sheenColor);
    }

    std::optional<float> readNumber(Words& words) {
        const std::optional number = words.number();
        if (!number) {
            addWarning(model_.warnings, WarningCode::Repaired, statements_.location(),
                       describeBadNumber(words.peek()) + "; the line is left out");
        }
        return number;
    }

    /// Reads three numbers, or one, which stands for a grey.
    void readColor(Words words, glm::vec3& color) {
        glm::vec3 read(0);
        for (int i = 0; i < 3; ++i) {
            if (i == 1 && words.done()) {
                read = glm::vec3(read.x);
                break;
            }
            const std::optional number = readNumber(words);
            if (!number) return;
            read[i] = *number;
        }
        color = linearColors_ ? linearToSrgb(read) : read;
    }

    StatementReader statements_;
    std::string folder_;
    ModelData& model_;
    std::size_t first_;
    bool hasDissolve_ = false;
    bool linearColors_ = false;
};

class LibraryLoader {
public:
    LibraryLoader(const FileSource& files, const Limits& limits, ModelData& model)
        : files_(files), limits_(limits), model_(model), folder_(normalizePath(folderOf(model.file))) {}

    bool load(const MaterialLibraryUse& use) {
        try {
            const FileSearch whole = find(withoutQuotes(use.names));
            if (whole.file) {
                read(whole);
            } else if (!loadEachWord(use.names)) {
                addWarning(
                    model_.warnings, WarningCode::MissingFile, use.location,
                    fmt::format("the material library {} was not found; {}", quote(use.names), whole.describeTried()));
                return false;
            }
            return true;
        } catch (const Error& error) {
            addWarning(model_.warnings, WarningCode::MissingFile, error.location(), error.cause());
            return false;
        }
    }

private:
    FileSearch find(std::string_view name) { return finder_.find(files_, std::span(&folder_, 1), name, model_.file); }

    bool loadEachWord(std::string_view names) {
        bool foundAll = true;
        for (Words words(names); !words.done();) {
            const FileSearch search = find(words.next());
            if (search.file) read(search);
            foundAll = foundAll && search.file;
        }
        return foundAll;
    }

    void read(const FileSearch& search) {
        if (!done_.insert(files_.identify(search.path)).second) return;
        checkFileSize(*search.file, search.path, limits_);
        MtlParser(*search.file, search.path, relativePath(folder_, folderOf(search.path)), model_).run();
    }

    const FileSource& files_;
    const Limits& limits_;
    ModelData& model_;
    std::string folder_;
    std::set<std::string> done_;
    ReferenceFinder finder_;
};

}  // namespace

bool readMaterialLibraries(std::span<const MaterialLibraryUse> uses, const ReadOptions& options, ModelData& model) {
    if (uses.empty()) return true;
    if (!options.files) {
        addWarning(model.warnings, WarningCode::MissingFile, uses.front().location,
                   "material libraries are not read, because no file source was given");
        return false;
    }
    LibraryLoader loader(*options.files, options.limits, model);
    bool complete = true;
    for (const MaterialLibraryUse& use : uses) complete = loader.load(use) && complete;
    return complete;
}

}  // namespace s3d::detail
