#include <array>
#include <unordered_map>

#include "core/diagnostics.h"
#include "formats/c3/c3b_file.h"

namespace s3d::detail {
namespace {

StoredAttribute readAttribute(ByteReader& reader) {
    constexpr std::array byCode{Attribute::Position, Attribute::Color,       Attribute::TexCoord0,
                                Attribute::Normal,   Attribute::BlendWeight, Attribute::BlendIndex};
    const auto code = reader.read<std::uint32_t>("attribute code");
    return {.name = fmt::format("code {}", code),
            .meaning = code < byCode.size() ? std::optional(byCode[code]) : std::nullopt,
            .components = reader.read<std::uint32_t>("attribute size")};
}

/// Files labelled 0.2 come in two layouts. In the layout of 0.1, a single index list fills the rest of the section
/// exactly.
bool isOneIndexList(ByteReader reader, std::size_t sectionEnd) {
    const std::uint64_t count = reader.read<std::uint32_t>("indices");
    return reader.offset() + 2 * count == sectionEnd;
}

/// Returns true if the file has the true 0.2 layout.
bool readMesh(const C3bFile& file, ByteReader reader, C3Builder& builder) {
    StoredMesh mesh{.offset = reader.offset()};
    for (std::uint32_t left = reader.readCount(8, "vertex attributes"); left > 0; --left) {
        mesh.attributes.push_back(readAttribute(reader));
    }
    mesh.vertices = reader.readFloats("vertex floats");

    const bool labelledSeveral = builder.version() == C3Version::SeveralIndexLists;
    const bool several = labelledSeveral && !isOneIndexList(reader, file.endOfSection(mesh.offset));
    if (labelledSeveral) {
        builder.warn(WarningCode::Cocos, reader.offset(),
                     several
                         ? "cocos2d-x crashes or draws nothing: it takes the count of index lists for one of indices"
                         : "cocos2d-x draws it without its texture: it is labelled 0.2 but laid out as 0.1");
    }
    for (std::uint32_t left = several ? reader.readCount(4, "index lists") : 1; left > 0; --left) {
        mesh.parts.push_back({.indices = reader.readIndices("indices")});
    }
    builder.addMesh(std::move(mesh));
    return several;
}

void readTextures(ByteReader reader, bool several, C3Builder& builder) {
    for (std::uint32_t left = several ? reader.readCount(4, "textures") : 1; left > 0; --left) {
        const std::size_t start = reader.offset();
        builder.addMaterial({.textures = {{.file = reader.readString("bytes of a texture file name")}}}, start);
    }
}

/// Reads the bone hierarchy, whose links name their parents and may come in any order. Bones that do not lead to the
/// root are left out.
void readBoneTree(ByteReader& reader, C3Builder& builder) {
    std::vector<StoredNode> pending{{.offset = reader.offset(),
                                     .name = reader.readString("bytes of the root bone's id"),
                                     .transform = reader.read<glm::mat4>("bone transform"),
                                     .skeleton = true}};
    std::unordered_map<std::string, std::vector<StoredNode>> childrenOf;
    for (std::uint32_t left = reader.readCount(72, "bone links"); left > 0; --left) {
        StoredNode bone{.offset = reader.offset(), .name = reader.readString("bytes of a bone id")};
        const std::string parent = reader.readString("bytes of a parent bone's id");
        bone.transform = reader.read<glm::mat4>("bone transform");
        childrenOf[parent].push_back(std::move(bone));
    }
    while (!pending.empty()) {
        // Taking the children out of the map is what makes a cycle harmless.
        auto children = childrenOf.extract(pending.back().name);
        const std::uint32_t parent = builder.addNode(std::move(pending.back()));
        pending.pop_back();
        if (children.empty()) continue;
        for (auto child = children.mapped().rbegin(); child != children.mapped().rend(); ++child) {
            child->parent = parent;
            pending.push_back(std::move(*child));
        }
    }
    if (!childrenOf.empty()) {
        builder.warn(WarningCode::Repaired, reader.offset(), "some bones are not linked to the root, and are left out");
    }
}

std::vector<StoredBone> readSkin(const C3bFile& file, ByteReader reader, C3Builder& builder) {
    // The earliest files have no name here, and then only a matrix and a count of 0.
    constexpr std::size_t namelessSize = 68;
    if (file.endOfSection(reader.offset()) - reader.offset() == namelessSize) return {};

    reader.readArray(1, "bytes of the skin's name");
    reader.read<glm::mat4>("bind shape matrix");
    std::vector<StoredBone> bones;
    for (std::uint32_t left = reader.readCount(68, "bones"); left > 0; --left) {
        bones.push_back({reader.readString("bytes of a bone id"), reader.read<glm::mat4>("inverse bind matrix")});
    }
    if (!bones.empty()) readBoneTree(reader, builder);
    return bones;
}

}  // namespace

void readLegacyC3bModel(const C3bFile& file, C3Builder& builder) {
    const Bundle3D::Reference* mesh = file.find(C3bSection::Meshes);
    if (mesh == nullptr) return;
    const bool severalLists = readMesh(file, file.open(*mesh), builder);
    if (const std::optional reader = file.open(C3bSection::Materials)) readTextures(*reader, severalLists, builder);
    const std::optional skin = file.open(C3bSection::Skin);
    builder.addOnlyNode(mesh->id, skin ? readSkin(file, *skin, builder) : std::vector<StoredBone>(), mesh->offset);
}

}  // namespace s3d::detail
