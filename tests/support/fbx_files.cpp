#include "support/fbx_files.h"

#include <bit>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace s3d::test {
namespace {

std::int64_t ticksOf(double frame) {
    return static_cast<std::int64_t>(frame * 1'539'538'600);
}

template <typename Number>
std::string arrayRecord(std::string_view name, const std::vector<Number>& numbers) {
    return fmt::format("{}: *{} {{\na: {}\n}}\n", name, numbers.size(), fmt::join(numbers, ","));
}

std::string propertyBlock(const std::string& lines) {
    return "Properties70: {\n" + lines + "}\n";
}

std::string shiftRecord(std::string_view name, glm::vec3 by) {
    return arrayRecord<float>(name, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, by.x, by.y, by.z, 1});
}

}  // namespace

std::string FbxFile::vector(std::string_view name, glm::vec3 value) {
    return fmt::format("P: \"{}\", \"Vector3D\", \"\", \"A\",{},{},{}\n", name, value.x, value.y, value.z);
}

std::string FbxFile::number(std::string_view name, int value) {
    return fmt::format("P: \"{}\", \"int\", \"\", \"\",{}\n", name, value);
}

int FbxFile::addObject(std::string_view type, std::string_view name, std::string_view kind, const std::string& body) {
    objects_ += fmt::format("{0}: {1}, \"{0}::{2}\", \"{3}\" {{\n{4}}}\n", type, ++lastId_, name, kind, body);
    return lastId_;
}

void FbxFile::connect(int source, int target, std::string_view property) {
    connections_ += property.empty() ? fmt::format("C: \"OO\",{},{}\n", source, target)
                                     : fmt::format("C: \"OP\",{},{}, \"{}\"\n", source, target, property);
}

int FbxFile::addNode(std::string_view name, int parent, const std::string& properties, std::string_view kind) {
    connect(addObject("Model", name, kind, propertyBlock(number("InheritType", 1) + properties)), parent);
    return lastId_;
}

int FbxFile::addTriangle(int node) {
    const std::string materials =
        "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\nReferenceInformationType: "
        "\"IndexToDirect\"\n" +
        arrayRecord<int>("Materials", {0}) +
        "}\nLayer: 0 {\nLayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n";
    connect(addObject("Geometry", "", "Mesh",
                      arrayRecord<int>("Vertices", {0, 0, 0, 1, 0, 0, 0, 1, 0}) +
                          arrayRecord<int>("PolygonVertexIndex", {0, 1, -3}) + materials),
            node);
    return lastId_;
}

int FbxFile::addMaterial(std::string_view name, glm::vec3 color, int node) {
    connect(
        addObject("Material", name, "", "ShadingModel: \"lambert\"\n" + propertyBlock(vector("DiffuseColor", color))),
        node);
    return lastId_;
}

void FbxFile::addSkin(int geometry, const std::array<std::pair<int, glm::vec3>, 3>& bones, std::string_view method) {
    const int skin = addObject("Deformer", "", "Skin", fmt::format("SkinningType: \"{}\"\n", method));
    connect(skin, geometry);
    int corner = 0;
    for (const auto& [bone, position] : bones) {
        const std::string weights = arrayRecord<int>("Indexes", {corner++}) + arrayRecord<double>("Weights", {0.5});
        if (bone == 0) continue;
        connect(addObject("Deformer", "", "Cluster",
                          weights + shiftRecord("Transform", -position) + shiftRecord("TransformLink", position)),
                skin);
        connect(bone, lastId_);
    }
}

int FbxFile::addBlendShape(int geometry, std::string_view name, int restPercent, int corner,
                           const std::vector<std::pair<double, glm::vec3>>& shapes) {
    const int deformer = addObject("Deformer", "faces", "BlendShape", "");
    connect(deformer, geometry);
    std::vector<double> stops;
    stops.reserve(shapes.size());
    for (const auto& [percent, offset] : shapes) stops.push_back(percent);
    const int channel = addObject("Deformer", name, "BlendShapeChannel",
                                  fmt::format("DeformPercent: {}\n", restPercent) + arrayRecord("FullWeights", stops));
    connect(channel, deformer);
    for (const auto& [percent, offset] : shapes) {
        connect(addObject("Geometry", name, "Shape",
                          arrayRecord<int>("Indexes", {corner}) +
                              arrayRecord<float>("Vertices", {offset.x, offset.y, offset.z}) +
                              arrayRecord<int>("Normals", {0, 0, 0})),
                channel);
    }
    return channel;
}

int FbxFile::addTake(std::string_view name, double firstFrame, double lastFrame) {
    const auto time = [](std::string_view key, double frame) {
        return fmt::format("P: \"{}\", \"KTime\", \"\", \"\",{}\n", key, ticksOf(frame));
    };
    lastTake_ = addObject("AnimationStack", name, "",
                          propertyBlock(time("LocalStart", firstFrame) + time("LocalStop", lastFrame)));
    return addLayer("");
}

int FbxFile::addLayer(const std::string& properties) {
    connect(addObject("AnimationLayer", "layer", "", propertyBlock(properties)), lastTake_);
    return lastId_;
}

void FbxFile::addCurve(int layer, int node, std::string_view property, char axis, const std::vector<FbxKey>& keys,
                       std::string_view moreRecords) {
    std::vector<std::int64_t> times;
    std::vector<float> values;
    std::vector<std::uint32_t> flags;
    std::vector<std::int32_t> floatBits;
    for (const FbxKey& key : keys) {
        times.push_back(ticksOf(key.frame));
        values.push_back(key.value);
        flags.push_back(key.kind);
        floatBits.insert(floatBits.end(), {std::bit_cast<std::int32_t>(key.slopeOut),
                                           std::bit_cast<std::int32_t>(key.nextSlopeIn), 0, 0});
    }
    const int curveNode = addObject("AnimationCurveNode", "", "", propertyBlock(""));
    connect(curveNode, layer);
    connect(curveNode, node, property);
    const std::string body = arrayRecord("KeyTime", times) + arrayRecord("KeyValueFloat", values) +
                             arrayRecord("KeyAttrFlags", flags) + arrayRecord("KeyAttrDataFloat", floatBits) +
                             arrayRecord("KeyAttrRefCount", std::vector(keys.size(), 1));
    connect(addObject("AnimationCurve", "", "", body + std::string(moreRecords)), curveNode,
            "d|" + (axis == 0 ? std::string(property) : std::string(1, axis)));
}

std::string FbxFile::text() const {
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nGlobalSettings: {\n" +
           propertyBlock(number("TimeMode", 6) + settings) + "}\nObjects: {\n" + objects_ + "}\nConnections: {\n" +
           connections_ + "}\n";
}

std::string fbx6Scene() {
    return R"(; FBX 6.1.0 project file
FBXHeaderExtension: { FBXVersion: 6100 }
Objects: {
Model: "Model::pole", "Limb" {
  Properties60: { Property: "Lcl Translation", "Lcl Translation", "A+",0,1,0 }
}
Model: "Model::flag", "Mesh" {
  Properties60: { Property: "tear", "Number", "A+N",0 }
  Vertices: 0,0,0,1,0,0
    ,1,1,0,0,1,0
  PolygonVertexIndex: 0,1,-3,0,2,-4
  LayerElementNormal: 0 {
    MappingInformationType: "AllSame" ReferenceInformationType: "Direct" Normals: 0,0,1
  }
  LayerElementUV: 0 {
    MappingInformationType: "ByPolygonVertex" ReferenceInformationType: "IndexToDirect"
    UV: 0,0,1,0,1,1,0,1 UVIndex: 0,1,2,0,2,3
  }
  LayerElementMaterial: 0 { MappingInformationType: "ByPolygon" Materials: 0,1 }
  LayerElementTexture: 0 { MappingInformationType: "ByPolygon" TextureId: 0,-1 }
  Shape: "tear" { Indexes: 0 Vertices: -1,0,0 Normals: 0,0,0 }
}
Material: "Material::red", "" { Properties60: { Property: "DiffuseColor", "ColorRGB", "",1,0,0 } }
Material: "Material::blue", "" { Properties60: { Property: "Diffuse", "Vector3D", "",0,0,1 } }
Texture: "Texture::cloth", "" { RelativeFilename: "cloth.png" ModelUVScaling: 2,1 }
Deformer: "Deformer::skin", "Skin" { }
Deformer: "SubDeformer::top", "Cluster" {
  Indexes: 2,3 Weights: 1,1 Transform: 1,0,0,0,0,1,0,0,0,0,1,0,0,-1,0,1
}
GlobalSettings: { Properties60: { Property: "TimeMode", "enum", "",6 } }
}
Connections: {
Connect: "OO", "Model::pole", "Model::Scene"
Connect: "OO", "Model::flag", "Model::Scene"
Connect: "OO", "Material::red", "Model::flag"
Connect: "OO", "Material::blue", "Model::flag"
Connect: "OO", "Texture::cloth", "Model::flag"
Connect: "OO", "Deformer::skin", "Model::flag"
Connect: "OO", "SubDeformer::top", "Deformer::skin"
Connect: "OO", "Model::pole", "SubDeformer::top"
}
Takes: { Take: "wave" {
  LocalTime: 46186158000,92372316000
  Model: "Model::pole" { Channel: "Transform" { Channel: "T" {
    Channel: "X" { Default: 0 }
    Channel: "Y" { Default: 1 Key: 46186158000,1,U,s,0,0,n,92372316000,3,C,n }
  } } }
  Model: "Model::flag" { Channel: "tear" { Default: 0 Key: 46186158000,0,L,92372316000,100,L } }
} }
)";
}

}  // namespace s3d::test
