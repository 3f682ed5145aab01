#include "assets/instance_uniforms.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <set>
#include <span>

#include <fmt/format.h>

#include "assets/glsl_statements.h"

namespace s3d::detail {
namespace {

struct InstanceUniformType {
    std::string_view name;
    std::size_t alternative;  ///< The type's index in the `Uniform` variant.
    std::size_t texels = 1;
};

constexpr std::array<InstanceUniformType, 7> instanceUniformTypes{
    {{"float", 0}, {"int", 1}, {"bool", 1}, {"vec2", 2}, {"vec3", 3}, {"vec4", 4}, {"mat4", 5, 4}}};
static_assert(std::is_same_v<std::variant_alternative_t<5, Uniform>, glm::mat4>);

/// The limit is low because every texel is fetched for every fragment.
constexpr std::size_t mostUniformTexels = 16;
/// Stands for a number of samplers that the source does not show. It exceeds every driver's texture units.
constexpr std::size_t unknownSamplerCount = 100;

using Tokens = std::span<const std::string_view>;

/// What follows `uniform` and its precision: a type, and then names. Empty for any other statement.
Tokens declarationIn(const GlslStatement& statement) {
    const Tokens tokens = statement.tokens;
    if (tokens.size() < 2 || tokens[0] != "uniform") return {};
    return tokens.subspan(tokens[1] == "lowp" || tokens[1] == "mediump" || tokens[1] == "highp" ? 2 : 1);
}

std::size_t countSamplersIn(Tokens declaration) {
    const auto typeStartsWith = [&](std::string_view start) { return declaration[0].starts_with(start); };
    constexpr std::array numeric{"float", "int", "uint", "bool", "vec", "ivec", "uvec", "bvec"};
    if (std::ranges::any_of(numeric, typeStartsWith) || declaration[0] == "mat3" || declaration[0] == "mat4") return 0;
    // Any other type may be a struct, which can hold any number of samplers.
    if (!typeStartsWith("sampler")) return unknownSamplerCount;
    std::size_t count = 1;
    for (std::size_t i = 1; i < declaration.size(); ++i) {
        if (declaration[i] == ",") ++count;
        if (declaration[i - 1] != "[") continue;
        std::size_t length = unknownSamplerCount;
        if (i > 2 && i + 1 < declaration.size() && declaration[i + 1] == "]")
            std::from_chars(declaration[i].data(), declaration[i].data() + declaration[i].size(), length);
        count += std::clamp<std::size_t>(length, 1, unknownSamplerCount) - 1;
    }
    return count;
}

/// The tokens in the initialisers of globals. Those run before `s3dLoadUniforms`, so a uniform that they use cannot be
/// per-instance.
std::set<std::string_view> tokensOfInitialisers(const GlslOutline& outline) {
    std::set<std::string_view> tokens;
    for (const GlslStatement& statement : outline.statements)
        tokens.insert(std::ranges::find(statement.tokens, "="), statement.tokens.end());
    // A macro in an initialiser may expand to further names.
    if (std::ranges::any_of(outline.macroNames, [&tokens](std::string_view name) { return tokens.contains(name); }))
        tokens.insert(outline.macroTokens.begin(), outline.macroTokens.end());
    return tokens;
}

/// The declared names. Empty unless the declaration is only a type and a comma-separated list of names.
std::vector<std::string_view> plainNamesIn(Tokens declaration) {
    std::vector<std::string_view> names;
    for (std::size_t i = 1; i < declaration.size(); ++i) {
        if (i % 2 == 1) names.push_back(declaration[i]);
        if (i % 2 == 0 && declaration[i] != ",") return {};
    }
    return names;
}

}  // namespace

InstanceUniforms::InstanceUniforms(const std::string& source) : source_(source) {
    const GlslOutline outline = outlineGlsl(source);
    const std::set<std::string_view> needed = tokensOfInitialisers(outline);
    const auto isNeededEarly = [&needed](std::string_view name) { return needed.contains(name); };
    if (std::ranges::count(outline.macroTokens, "uniform") > 0) samplerCount_ = unknownSamplerCount;

    for (const GlslStatement& statement : outline.statements) {
        const Tokens declaration = declarationIn(statement);
        if (declaration.empty()) continue;
        samplerCount_ += countSamplersIn(declaration);
        const auto type = static_cast<std::size_t>(
            std::ranges::find(instanceUniformTypes, declaration[0], &InstanceUniformType::name) -
            instanceUniformTypes.begin());
        const std::vector<std::string_view> names = plainNamesIn(declaration);
        if (statement.isConditional || type == instanceUniformTypes.size() || names.empty() ||
            std::ranges::any_of(names, isNeededEarly) ||
            std::ranges::find_first_of(names, outline.macroNames) != names.end() ||
            texelCount_ + names.size() * instanceUniformTypes[type].texels > mostUniformTexels)
            continue;

        const std::string_view keyword = statement.tokens[0];
        source_.replace(static_cast<std::size_t>(keyword.data() - source.data()), keyword.size(), keyword.size(), ' ');
        for (const std::string_view name : names) {
            entries_.push_back({std::string(name), type, texelCount_});
            texelCount_ += instanceUniformTypes[type].texels;
        }
    }
}

std::string InstanceUniforms::loader() const {
    std::string text = "vec4 s3dFetch(int s3dTexel);\nvoid s3dLoadUniforms(int s3dFirst) {\n";
    for (const auto& [name, type, firstTexel] : entries_) {
        text += fmt::format("    {} = {}(", name, instanceUniformTypes[type].name);
        for (std::size_t i = 0; i < instanceUniformTypes[type].texels; ++i)
            text += fmt::format("{}s3dFetch(s3dFirst + {})", i == 0 ? "" : ", ", firstTexel + i);
        text += ");\n";
    }
    return text + "}\n";
}

bool InstanceUniforms::contains(std::string_view name) const {
    return std::ranges::count(entries_, name, &Entry::name) > 0;
}

void InstanceUniforms::pack(const Uniforms& values, std::vector<glm::vec4>& texels) const {
    constexpr int largestExact = 1 << 24;
    texels.assign(texelCount_, glm::vec4(0));
    for (const Entry& entry : entries_) {
        const auto given = values.find(entry.name);
        if (given == values.end()) continue;
        const std::size_t wanted = instanceUniformTypes[entry.type].alternative;
        glm::vec4* const out = &texels[entry.firstTexel];
        // An int may be given for a float uniform too.
        if (const int* whole = std::get_if<int>(&given->second); whole != nullptr && wanted <= 1) {
            if (*whole < -largestExact || *whole > largestExact) return texels.clear();
            out->x = static_cast<float>(*whole);
            continue;
        }
        if (given->second.index() != wanted) return texels.clear();
        std::visit(
            [out]<typename Held>(const Held& held) {
                if constexpr (std::is_trivially_copyable_v<Held>)
                    std::memcpy(static_cast<void*>(out), &held, sizeof(held));
            },
            given->second);
    }
}

}  // namespace s3d::detail
