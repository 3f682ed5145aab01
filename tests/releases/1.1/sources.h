#pragma once

#include <sprite3d/formats/image.h>
#include <sprite3d/formats/model_data.h>

// The models from which `writeModel` made files/sign.* and files/stall.*.
namespace release_1_1 {

using namespace s3d;

inline constexpr Pixel orange(240, 120, 20, 255);

inline TextureData orangeMap(TextureUsage usage) {
    return {.file = "orange.png",
            .usage = usage,
            .embedded = std::make_shared<const std::vector<std::byte>>(encodePng(Image::filled({4, 4}, orange)))};
}

/// A triangle with every attribute that needs no skin. Each attribute has numbers of its own.
inline MeshData fullTriangle() {
    using enum Attribute;
    MeshData mesh{
        .attributes = {Position, Normal, Color, Tangent, Binormal, TexCoord0, TexCoord1, TexCoord2, TexCoord3},
        .parts = {{.id = "face", .indices = {0, 1, 2}}}};
    for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1)}) {
        mesh.vertices.insert(mesh.vertices.end(),
                             {corner.x, corner.y, 0, 0, 0, 1, corner.x, corner.y, 1, 1, 1, 0, 0, 0, -1, 0});
        for (const float scale : {1.0f, 0.5f, 0.25f, 0.125f})
            mesh.vertices.insert(mesh.vertices.end(), {corner.x * scale, corner.y * scale});
    }
    return mesh;
}

/// A triangle two units up, whose classic material has every colour and every kind of map that c3b can name.
inline ModelData sign() {
    using enum TextureUsage;
    MaterialData paint{.id = "paint",
                       .ambient = {0.125f, 0.25f, 0.375f},
                       .emissive = {0.25f, 0, 0},
                       .specular = {0.5f, 0.5f, 0.75f},
                       .shininess = 40,
                       .opacity = 0.75f};
    for (const TextureUsage usage :
         {Diffuse, Normal, Transparency, Ambient, Emissive, Specular, Shininess, Bump, Reflection})
        paint.textures.push_back(orangeMap(usage));
    paint.textures[0].wrapU = paint.textures[0].wrapV = Wrap::Clamp;
    NodeData post{.name = "post"};
    post.transform[3].y = 2;
    return {.meshes = {fullTriangle()},
            .materials = {paint},
            .nodes = {post, {.name = "board", .parent = 0, .parts = {{.material = 0}}}}};
}

/// A material that has every number and every map of the metallic-roughness model and its extensions.
inline MaterialData lacquer() {
    using enum TextureUsage;
    MaterialData material{.id = "lacquer",
                          .diffuse = {1, 0.5f, 0},
                          .emissive = {0, 1, 0},
                          .opacity = 0.75f,
                          .alphaCutoff = 0.25f,
                          .doubleSided = true,
                          .physical = PhysicalProperties{.metallic = 0.25f,
                                                         .roughness = 0.5f,
                                                         .ior = 1.25f,
                                                         .specularWeight = 0.75f,
                                                         .specularColor = {1, 0, 1},
                                                         .clearcoat = 0.125f,
                                                         .clearcoatRoughness = 0.375f,
                                                         .sheenColor = {0, 0, 1},
                                                         .sheenRoughness = 0.625f,
                                                         .transmission = 0.875f,
                                                         .thickness = 2,
                                                         .attenuationDistance = 3,
                                                         .attenuationColor = {0, 1, 1},
                                                         .dispersion = 4,
                                                         .iridescence = 0.0625f,
                                                         .iridescenceIor = 1.75f,
                                                         .iridescenceThicknessMin = 50,
                                                         .iridescenceThicknessMax = 500,
                                                         .anisotropy = 0.1875f,
                                                         .anisotropyRotation = -1,
                                                         .specularGlossiness = false},
                          .blended = false,
                          .unlit = false,
                          .emissiveStrength = 5,
                          .shininessIsDefault = false,
                          .extras = R"({"of":"material"})"};
    for (const TextureUsage usage :
         {Occlusion, Diffuse, Normal, Emissive, Metallic, Roughness, SpecularWeight, SpecularColor, Clearcoat,
          ClearcoatRoughness, ClearcoatNormal, SheenColor, SheenRoughness, Transmission, Thickness, Iridescence,
          IridescenceThickness, Anisotropy})
        material.textures.push_back(orangeMap(usage));
    TextureData& occlusion = material.textures[0];
    occlusion.wrapU = Wrap::Mirror;
    occlusion.wrapV = Wrap::Clamp;
    occlusion.uvOffset = {0.5f, 0.25f};
    occlusion.uvScale = {2, 3};
    occlusion.uvRotation = 0.5f;
    occlusion.uvSet = 1;
    occlusion.magFilter = SamplerFilter::Nearest;
    occlusion.minFilter = SamplerFilter::LinearMipmapNearest;
    occlusion.strength = 0.5f;
    return material;
}

/// A scene with all that glTF holds beyond c3b.
inline ModelData stall() {
    const MaterialData gilt{
        .id = "gilt",
        .textures = {orangeMap(TextureUsage::SpecularGlossiness)},
        .physical = PhysicalProperties{.roughness = 0.25f, .specularColor = {1, 1, 0}, .specularGlossiness = true}};
    const MaterialData veil{.id = "veil", .physical = PhysicalProperties(), .blended = true, .unlit = true};
    const NodePartData part{.material = 0,
                            .variantMaterials = {VariantMaterial{.variant = 0, .material = 1}, {1, 2}},
                            .extras = R"({"of":"part"})"};
    const Channel<glm::vec3> hop{{0, 1, 2}, {{0, 0, 0}, {0, 3, 0}, {0, 0, 0}}, Interpolation::Step};
    return {
        .meshes = {fullTriangle()},
        .materials = {lacquer(), gilt, veil},
        .nodes = {{.name = "wares", .parts = {part}, .extras = R"({"of":"node"})", .meshExtras = R"({"of":"mesh"})"},
                  {.name = "eye", .camera = 0, .light = 0},
                  {.name = "plan", .camera = 1, .light = 1},
                  {.name = "spare", .visible = false, .light = 2}},
        .clips = {{.name = "hop",
                   .duration = 2,
                   .tracks = {{.node = "wares", .translation = hop}},
                   .extras = R"({"of":"clip"})",
                   .start = 0}},
        .cameras = {CameraData{.name = "eye",
                               .orthographic = false,
                               .fieldOfView = 0.5f,
                               .aspectRatio = 2,
                               .nearPlane = 0.25f,
                               .farPlane = 50,
                               .extras = R"({"of":"camera"})"},
                    CameraData{.name = "plan", .orthographic = true, .halfSize = {4, 3}, .farPlane = 9}},
        .lights = {LightData{.name = "torch",
                             .type = LightData::Type::Spot,
                             .color = {1, 1, 0},
                             .intensity = 40,
                             .range = 8,
                             .innerAngle = 0.25f,
                             .outerAngle = 0.5f,
                             .extras = R"({"of":"light"})"},
                   LightData{.name = "sun", .type = LightData::Type::Directional, .intensity = 3},
                   LightData{.name = "bulb", .type = LightData::Type::Point}},
        .materialVariants = {"rich", "modest"},
        .copyright = "The sprite3d project",
        .extras = R"({"of":"file"})",
        .assetExtras = R"({"of":"asset"})",
        .sceneExtras = R"({"of":"scene"})"};
}

}  // namespace release_1_1
