#include "fuzz/samples.h"

#include <fmt/format.h>

#include "core/text.h"
#include "fixtures/shapes.h"
#include "formats/c3/c3_writing.h"
#include "formats/image/webp.h"
#include "formats/model/byte_writer.h"
#include "formats/model/validator.h"
#include "formats/text/base64.h"
#include "import/fbx/fbx_records.h"
#include "support/arm_files.h"
#include "support/fbx_files.h"
#include "support/flat_files.h"
#include "support/font_files.h"
#include "support/texture_files.h"

namespace s3d::fuzz {
namespace {

using namespace test;

ModelData smallCreature() {
    ModelData model = withMorphs(creature({.bones = 2, .verticesPerBone = 4, .keysPerSecond = 1}), 2);
    detail::validateModel(model, {});
    return model;
}

std::string fromBase64(std::string_view digits) {
    return std::string(detail::asText(detail::decodeBase64(digits)));
}

void writeBinaryValue(const detail::FbxValue& value, detail::ByteWriter& out) {
    if (value.arrayType != 0) {
        const std::vector<double> numbers = detail::readFbxArray(value, {});
        out.write('d', static_cast<std::uint32_t>(numbers.size()), 0U);
        out.writeString(detail::asText(std::as_bytes(std::span(numbers))));
    } else if (value.letter != 0) {
        out.write('C', value.letter);
    } else if (value.number != static_cast<double>(value.integer)) {
        out.write('D', value.number);
    } else if (value.integer != 0 || value.text.empty()) {
        out.write('L', value.integer);
    } else {
        const std::size_t separator = value.text.find("::");
        out.write('S');
        out.writeString(separator == std::string_view::npos ? std::string(value.text)
                                                            : fmt::format("{}{}\1{}", value.text.substr(separator + 2),
                                                                          '\0', value.text.substr(0, separator)));
    }
}

void writeBinaryRecords(const detail::FbxRecord& parent, detail::ByteWriter& out) {
    for (const detail::FbxRecord& record : parent.children) {
        const std::size_t start = out.bytes.size();
        out.write(0U, static_cast<std::uint32_t>(record.values.size()), 0U,
                  static_cast<std::uint8_t>(record.name.size()));
        out.bytes += record.name;
        for (const detail::FbxValue& value : record.values) writeBinaryValue(value, out);
        writeBinaryRecords(record, out);
        detail::ByteWriter end;
        end.writeCount(out.bytes.size());
        out.bytes.replace(start, end.bytes.size(), end.bytes);
    }
}

}  // namespace

std::string toBinaryFbx(const std::string& text) {
    const detail::FbxRecord root = detail::parseTextFbx(text, "sample", {});
    detail::ByteWriter out{std::string(detail::binaryFbxSignature)};
    out.write(' ', ' ', '\0', '\x1A', '\0',
              static_cast<std::uint32_t>(root["FBXHeaderExtension"]["FBXVersion"].value().integer));
    writeBinaryRecords(root, out);
    return out.bytes;
}

std::vector<std::string> c3bSamples() {
    std::vector<std::string> samples{detail::writeC3b(smallCreature())};
    for (int minor = 1; minor <= 7; ++minor) samples.emplace_back(detail::asText(armC3b({.minor = minor})));
    return samples;
}

std::vector<std::string> c3tSamples() {
    return {detail::writeC3t(smallCreature()), armC3t("1.2"), armC3t("0.2"), armC3t("0.7")};
}

std::vector<std::string> objSamples() {
    return {R"(mtllib input.mtl
o house
v 0 0 0
v 3 0 0 1 0.5 0
v 3 3 0
v 1 1 1e-3
v 0 +3 0
#MRGB ff102030
vt 0 0.5
vn 0 0 1
usemtl wall
f 1/1/1 2/1/1 -3/-1/-1
g roof
s 1
f 1 2 3 \
4 5
f 1//1 2//1 3//1 6
v 2 2 2
l 1 2
newmtl wall
Kd 1 0.5 0.25
Ks 0.5
Ns 40
d 0.5
Tr 0.1
map_Kd -s 2 2 1 -o 0.5 0 -clamp on oak bark.png
bump dents.png -bm 2
)"};
}

std::vector<std::string> fontSamples() {
    return {tinyFontText, tinyFontXml, tinyFontJson, tinyFontBinary(),
            replaced(tinyFontText, " packed=1", "\ndistanceField fieldType=msdf distanceRange=2")};
}

std::vector<std::string> sheetSamples() {
    const std::string extras =
        "<key>aliases</key><array><string>green</string></array><key>anchor</key><string>{0,1}</string>";
    return {leafSheet(leafInFormat0), leafSheet(leafInFormat1, "<key>premultiplyAlpha</key><true/>"),
            leafSheet(leafInFormat3 + extras,
                      "<key>format</key><integer>3</integer><key>textureFileName</key><string>a.png</string>")};
}

std::vector<std::string> particleSamples() {
    const std::string both =
        "maxParticles=20 duration=0.4 particleLifespan=0.3 particleLifespanVariance=0.2 angle=9 "
        "blendFuncSource=770 blendFuncDestination=1 startParticleSize=8 rotationEnd=30 ";
    return {particleFile(both + "speed=5 gravityy=2 radialAcceleration=3 rotationIsDir=1 yCoordFlipped=-1 "
                                "startColorAlpha=1 finishParticleSize=-1",
                         plistString("textureFileName", "a.png") + plistString("textureImageData", gzippedRedPixel)),
            particleFile(both + "emitterType=1 maxRadius=4.5 minRadius=1 rotatePerSecond=90",
                         plistString("configName", "ring"))};
}

std::vector<std::string> textureSamples() {
    const std::vector levels{repeated(bc1Block({1, 0, 0}), 6), repeated(bc1Block({0, 1, 0}), 2)};
    const std::string faces = repeated(etc2Block({0, 0, 1}), 6);
    detail::ByteWriter dx10Header;
    dx10Header.write(77, 3, 0, 1, 2);  // One picture of premultiplied BC3.
    return {ktx1File(0x83F0, {10, 7}, levels),
            ktx2File(131, {10, 7}, levels),
            ktx2File(147, {4, 4}, {faces}, 6),
            ktx2File(37, {2, 1}, {"rgbaRGBA"}),
            ddsFile("DXT1", {10, 7}, 2, levels[0] + levels[1]),
            ddsFile("DXT1", {4, 4}, 1, faces, true),
            ddsFile("", {2, 2}, 1, "16 bits."),
            ddsFile("DX10", {4, 4}, 1, dx10Header.bytes + levels[1]),
            pvr2File(0x10, {2, 2}, "16 bits."),
            pvr2File(0x8219, {8, 8}, faces),
            pvr3File("rgba\5\5\5\1", {2, 2}, "16 bits.", true, {"PVR\3\3\0\0\0\3\0\0\0\0\1\0", 15}),
            pkmFile(0, {12, 8}, faces),
            astcFile({6, 6}, {5, 6}, astcBlock(glm::vec4(1))),
            cczFile(pvr2File(0x17, {2, 2}, "16 bits.")),
            fromBase64("H4sIAAAAAAACAwvw9lUwNGBgYGCBQigAAFFbxysYAAAA")};  // A PKM file of one block, in a .gz.
}

std::vector<std::string> imageSamples() {
    using namespace std::string_literals;
    std::vector samples{"\0\1\x09\0\0\2\0\x18\0\0\0\0\3\0\1\0\x08\x20\0\0\xFF\xFF\0\0\x81\0\0\1"s,
                        "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\3\0\0\0\1\0\0\0\1\0\x18\0"s + std::string(36, '\0'),
                        "\xFF\xD8\xFF\xE0\0\2\xFF\xC0\0\x0B\x08"s};
    if constexpr (detail::decodesWebp) {
        samples.push_back(fromBase64(
            "UklGRj4AAABXRUJQVlA4IDIAAAAQAgCdASoEAAQAAMASJaACdLoB+AH6AAPIAP7rZF/+sn2fImX/WUX/0+j3X9T/6c4AAA=="));
    }
    return samples;
}

std::vector<std::string> shaderSamples() {
    return {R"(#define GLOW glow * \
    2.0
uniform highp float glow, time; // The first is needed early.
uniform vec3 tint;
uniform int count;
uniform mat4 turn;
uniform sampler2D maps[2], noise;
#ifndef VERTEX_STAGE
uniform vec2 shift;
#endif
float bright = GLOW; /* } */
void moveVertex(inout Vertex vertex) { if (count > 1) { vertex.position += tint; } }
)"};
}

std::vector<std::string> hdrSamples() {
    std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n";
    file.append("\2\2\0\x08\x01\x80\x87\x40\x88\x20\x88\1\x88\x83", 14).append(32, '\x80');
    return {file};
}

std::vector<std::string> trueTypeSamples() {
    return {squareFontFile('a', 'z'), squareFontFile('a', 0x9FFF, KerningTable::Kern)};
}

std::vector<std::string> fbxSamples() {
    FbxFile fbx;
    fbx.settings = FbxFile::number("UpAxis", 2) + FbxFile::number("FrontAxis", 1);
    const int hip = fbx.addNode("hip", 0, FbxFile::vector("Lcl Scaling", {1, 2, 1}), "LimbNode");
    const int skin =
        fbx.addNode("skin", hip, FbxFile::number("InheritType", 2) + FbxFile::vector("PreRotation", {9, 0, 0}), "Mesh");
    const int triangle = fbx.addTriangle(skin);
    fbx.addSkin(triangle, {{{hip, {}}, {0, {}}, {hip, {0, 1, 0}}}});
    const int paint = fbx.addMaterial("paint", {1, 0, 0}, skin);
    fbx.connect(fbx.addObject("Texture", "map", "", "FileName: \"a.png\"\nContent: \"AAAA\"\n"), paint,
                "Maya|TEX_color_map");
    const int channel = fbx.addBlendShape(triangle, "grin", 20, 1, {{50, {1, 0, 0}}, {100, {0, 0, 1}}});
    const int layer = fbx.addTake("take", 0, 4);
    fbx.addCurve(layer, hip, "Lcl Rotation", 'X',
                 {{0, 0, FbxKey::Tangents, 1, 2}, {2, 200, FbxKey::Automatic}, {3, 5}});
    fbx.addCurve(fbx.addLayer(FbxFile::number("Weight", 50)), channel, "DeformPercent", 0,
                 {{0, 0, FbxKey::Hold}, {2, 100}}, "Post-Extrapolation: {\nType: R\nRepetition: 2\n}\n");
    return {fbx.text(), toBinaryFbx(fbx.text())};
}

std::vector<std::string> fbx6Samples() {
    const std::string withDecimalCommas = replaced(fbx6Scene(), "0,1,0 }", "0,1,2500001,0 }");
    return {fbx6Scene(), toBinaryFbx(fbx6Scene()), withDecimalCommas};
}

}  // namespace s3d::fuzz
