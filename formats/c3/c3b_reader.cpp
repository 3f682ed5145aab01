#include <algorithm>
#include <array>
#include <map>

#include "formats/c3/c3_readers.h"
#include "formats/c3/c3b_file.h"

// Throughout this file, the number given to `readCount` is the size in bytes of the smallest possible record.
namespace s3d::detail {
namespace {

void readMesh(ByteReader& reader, C3Builder& builder) {
    StoredMesh mesh{.offset = reader.offset()};
    for (std::uint32_t left = reader.readCount(12, "vertex attributes"); left > 0; --left) {
        const auto components = reader.read<std::uint32_t>("attribute size");
        reader.readArray(1, "bytes of an attribute type");  // The data is floats, whatever this says.
        const std::string name = reader.readString("bytes of an attribute name");
        mesh.attributes.push_back({name, parseAttribute(name), components});
    }
    mesh.vertices = reader.readFloats("vertex floats");
    for (std::uint32_t left = reader.readCount(8, "mesh parts"); left > 0; --left) {
        mesh.parts.push_back({.id = reader.readString("bytes of a part id"), .indices = reader.readIndices("indices")});
        if (builder.version() >= C3Version::PartBoxes) reader.read<std::array<float, 6>>("box of a part");
    }
    builder.addMesh(std::move(mesh));
}

TextureData readTexture(ByteReader& reader, C3Builder& builder) {
    const std::size_t start = reader.offset();
    TextureData texture{.id = reader.readString("bytes of a texture id"),
                        .file = reader.readString("bytes of a texture file name"),
                        .uvOffset = reader.read<glm::vec2>("UV offset"),
                        .uvScale = reader.read<glm::vec2>("UV scale")};
    const std::string usage = reader.readString("bytes of a texture usage");
    const std::string wrapU = reader.readString("bytes of a wrap mode");
    const std::string wrapV = reader.readString("bytes of a wrap mode");
    builder.describeTexture(texture, usage, wrapU, wrapV, start);
    return texture;
}

void readMaterial(ByteReader& reader, C3Builder& builder) {
    const std::size_t start = reader.offset();
    MaterialData material{.id = reader.readString("bytes of a material id")};
    material.diffuse = reader.read<glm::vec3>("diffuse colour");
    material.ambient = reader.read<glm::vec3>("ambient colour");
    material.emissive = reader.read<glm::vec3>("emissive colour");
    material.opacity = reader.read<float>("opacity");
    material.specular = reader.read<glm::vec3>("specular colour");
    material.shininess = reader.read<float>("shininess");
    for (std::uint32_t left = reader.readCount(36, "textures"); left > 0; --left) {
        material.textures.push_back(readTexture(reader, builder));
    }
    builder.addMaterial(std::move(material), start);
}

StoredPart readNodePart(ByteReader& reader) {
    StoredPart part{.offset = reader.offset(),
                    .meshPart = reader.readString("bytes of a mesh part id"),
                    .material = reader.readString("bytes of a material id")};
    for (std::uint32_t left = reader.readCount(68, "bones"); left > 0; --left) {
        part.bones.push_back({reader.readString("bytes of a bone id"), reader.read<glm::mat4>("inverse bind matrix")});
    }
    for (std::uint32_t left = reader.readCount(4, "UV sets"); left > 0; --left) reader.readArray(4, "texture indices");
    return part;
}

void readNodes(ByteReader& reader, C3Builder& builder) {
    struct Level {
        std::uint32_t parent;
        std::uint32_t left;
    };
    constexpr std::size_t smallestNode = 77;
    std::vector<Level> levels{{noIndex, reader.readCount(smallestNode, "nodes")}};
    while (!levels.empty()) {
        if (levels.back().left == 0) {
            levels.pop_back();
            continue;
        }
        --levels.back().left;
        StoredNode stored{
            .offset = reader.offset(), .name = reader.readString("bytes of a node id"), .parent = levels.back().parent};
        stored.skeleton = reader.read<std::uint8_t>("skeleton flag") != 0;
        stored.transform = reader.read<glm::mat4>("node transform");
        const std::uint32_t node = builder.addNode(std::move(stored));
        for (std::uint32_t left = reader.readCount(16, "node parts"); left > 0; --left) {
            builder.addPart(node, readNodePart(reader));
        }
        levels.push_back({node, reader.readCount(smallestNode, "child nodes")});
    }
}

/// Reads the clips in the order of the file, not of the table, and each once however often the table lists it.
void readClipSections(const C3bFile& file, C3Builder& builder) {
    std::map<std::uint32_t, const Bundle3D::Reference*> byOffset;
    for (const Bundle3D::Reference& reference : file.references()) {
        if (reference.type == static_cast<std::uint32_t>(C3bSection::Clips) && reference.offset != 0) {
            byOffset.try_emplace(reference.offset, &reference);
        }
    }
    std::size_t readUpTo = 0;
    for (const auto& [offset, reference] : byOffset) {
        if (offset < readUpTo) throw Error(ErrorCode::Malformed, file.locate(offset), "a clip starts inside another");
        ByteReader reader = file.open(*reference);
        readC3bClip(reader, builder);
        readUpTo = reader.offset();
    }
}

void readClips(const C3bFile& file, C3Builder& builder) {
    if (builder.version() >= C3Version::SectionPerClip) {
        readClipSections(file, builder);
    } else if (std::optional reader = file.open(C3bSection::Clips)) {
        std::uint32_t left = builder.version() >= C3Version::NodeTree ? reader->readCount(12, "clips") : 1;
        for (; left > 0; --left) readC3bClip(*reader, builder);
    }
}

void readModelSections(const C3bFile& file, C3Builder& builder) {
    if (std::optional reader = file.open(C3bSection::Meshes)) {
        for (std::uint32_t left = reader->readCount(12, "meshes"); left > 0; --left) readMesh(*reader, builder);
    }
    if (std::optional reader = file.open(C3bSection::Materials)) {
        for (std::uint32_t left = reader->readCount(64, "materials"); left > 0; --left) readMaterial(*reader, builder);
    }
    if (std::optional reader = file.open(C3bSection::Nodes)) readNodes(*reader, builder);
}

void readMorphs(ByteReader reader, C3Builder& builder) {
    const std::size_t section = reader.offset();
    if (!builder.beginMorphs(reader.read<std::uint32_t>("version of the morph section"), section)) return;
    for (std::uint32_t left = reader.readCount(12, "morph targets"); left > 0; --left) {
        const std::size_t start = reader.offset();
        builder.addMorphTarget({reader.readString("bytes of a target's name"),
                                reader.readString("bytes of a mesh name"), reader.read<float>("morph weight")},
                               start);
    }
    for (std::uint32_t left = reader.readCount(20, "morph shapes"); left > 0; --left) {
        const std::size_t start = reader.offset();
        const auto mesh = reader.read<std::uint32_t>("mesh of a shape");
        builder.addMorphShape(mesh,
                              {reader.read<std::uint32_t>("target of a shape"), reader.readIndices("moved vertices"),
                               reader.readFloats("position offsets"), reader.readFloats("normal offsets")},
                              start);
    }
    for (std::uint32_t left = reader.readCount(20, "morph tracks"); left > 0; --left) {
        const std::size_t start = reader.offset();
        const std::string clip = reader.readString("bytes of a clip id");
        builder.addMorphTrack(clip,
                              {reader.readString("bytes of a target's name"),
                               reader.readString("bytes of a mesh name"),
                               {reader.readFloats("key times"), reader.readFloats("key weights")}},
                              start);
    }
}

void warnOfAbsentSections(const C3bFile& file, C3Builder& builder) {
    const auto isListedButAbsent = [&file](C3bSection type) {
        return file.find(type) == nullptr &&
               std::ranges::count(file.references(), static_cast<std::uint32_t>(type), &Bundle3D::Reference::type) > 0;
    };
    if (isListedButAbsent(C3bSection::Clips)) {
        builder.warn(WarningCode::Cocos, 0, "cocos2d-x aborts if asked for its clip: the table lists one at offset 0");
    }
    if (isListedButAbsent(C3bSection::Meshes)) {
        builder.warn(WarningCode::Cocos, 0,
                     "cocos2d-x hangs or aborts if asked for its model: the table lists meshes at offset 0");
    }
}

}  // namespace

Bundle3D readC3b(std::span<const std::byte> bytes, std::string_view name, const ReadOptions& options) {
    const C3bFile file(bytes, name);
    C3Builder builder(name, ModelFormat::C3b, file.version(), options,
                      [&file](std::size_t offset) { return file.locate(offset); });
    if (builder.version() >= C3Version::NodeTree) {
        readModelSections(file, builder);
    } else {
        readLegacyC3bModel(file, builder);
    }
    readClips(file, builder);
    if (const std::optional reader = file.open(C3bSection::Morphs)) readMorphs(*reader, builder);
    warnOfAbsentSections(file, builder);
    return {.model = builder.finish(), .references = file.references()};
}

}  // namespace s3d::detail
