#include "gltf_checks.h"

namespace s3d::test {

#if SPRITE3D_HAS_MESHOPT
namespace {

/// A triangle whose indices are 2, 0 and 1, as a sequence in meshopt's encoding. `members` describe that view.
std::string meshoptTriangle(std::string_view members) {
    const std::string extension = fmt::format(
        R"(,"extensions":{{"EXT_meshopt_compression":{{"byteOffset":36,"byteLength":8,"buffer":0,{}}}}})", members);
    return GlbBuilder::withTriangle()
        .view<std::uint8_t>({0xD1, 8, 6, 4, 0, 0, 0, 0}, extension)
        .accessor(R"("bufferView":1,"componentType":5123,"type":"SCALAR","count":3)")
        .fileWith(R"("attributes":{"POSITION":0},"indices":1)");
}

}  // namespace

TEST_CASE("meshopt's index sequences are decoded") {
    const ModelData model = readGlb(meshoptTriangle(R"("mode":"INDICES","count":3,"byteStride":2)"));

    CHECK(model.meshes.at(0).parts.at(0).indices == std::vector<std::uint32_t>{2, 0, 1});
}

TEST_CASE("a meshopt view whose mode or filter does not fit its elements is refused before it is decoded") {
    const std::vector<std::tuple<const char*, const char*, int, int>> views{
        {"ATTRIBUTES", "NONE", 3, 260},   {"TRIANGLES", "NONE", 3, 3},         {"TRIANGLES", "NONE", 4, 2},
        {"INDICES", "NONE", 3, 8},        {"ATTRIBUTES", "OCTAHEDRAL", 3, 12}, {"ATTRIBUTES", "QUATERNION", 3, 4},
        {"INDICES", "EXPONENTIAL", 3, 2}, {"ATTRIBUTES", "BLUR", 3, 4}};
    for (const auto& [mode, filter, count, stride] : views) {
        checkGlbRefusal(meshoptTriangle(fmt::format(R"("mode":"{}","filter":"{}","count":{},"byteStride":{})", mode,
                                                    filter, count, stride)),
                        R"({"byteOffset":36)",
                        fmt::format("{} elements of {} bytes cannot have the mode '{}' and the filter '{}'", count,
                                    stride, mode, filter));
    }
}
#endif

#if SPRITE3D_HAS_DRACO
namespace {

struct DracoLayout {
    std::uint8_t minorVersion = 2;
    bool hasMetadata = false;
    std::uint32_t faces = 1;  ///< Only version 2.1 can declare another count.
};

/// One triangle in Draco's sequential encoding, with raw positions: (0, 0, 0), (`x`, 0, 0) and (0, 1, 0).
template <typename Value>
std::string dracoTriangle(std::uint8_t dataType, Value x, const DracoLayout& layout = {}) {
    detail::ByteWriter out{"DRACO"};
    out.write('\2', layout.minorVersion, '\1', '\0', static_cast<std::uint16_t>(layout.hasMetadata ? 0x8000 : 0));
    if (layout.hasMetadata) out.write('\0', '\0', '\0');
    layout.minorVersion < 2 ? out.write(layout.faces, 3U) : out.write('\1', '\3');
    out.write('\1', '\0', '\1', '\2');                              // Uncompressed indices.
    out.write('\1', '\1', '\0', dataType, '\3', '\0', '\0', '\0');  // One decoder of one attribute.
    out.write(std::array<Value, 9>{0, 0, 0, x, 0, 0, 0, 1, 0});
    return out.bytes;
}

std::string dracoGlb(const std::string& encoded) {
    return GlbBuilder()
        .view(std::vector(encoded.begin(), encoded.end()))
        .accessor(R"("componentType":5126,"type":"VEC3","count":3)")
        .fileWith(R"("attributes":{"POSITION":0},
            "extensions":{"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0 }}})");
}

float secondXIn(const std::string& encoded) {
    return attributeAt<glm::vec3>(readGlb(dracoGlb(encoded)), Attribute::Position, 1).x;
}

}  // namespace

TEST_CASE("a Draco attribute of each integer type keeps its sign and its range") {
    CHECK(secondXIn(dracoTriangle<std::int8_t>(1, -100)) == -100);
    CHECK(secondXIn(dracoTriangle<std::uint8_t>(2, 200)) == 200);
    CHECK(secondXIn(dracoTriangle<std::int16_t>(3, -30'000)) == -30'000);
    CHECK(secondXIn(dracoTriangle<std::uint16_t>(4, 60'000)) == 60'000);
    CHECK(secondXIn(dracoTriangle<std::int32_t>(5, 70'000)) == 70'000);
    CHECK(secondXIn(dracoTriangle<std::uint32_t>(6, 3'000'000'000)) == 3e9f);
}

TEST_CASE("a Draco attribute that glTF has no type for is refused") {
    checkGlbRefusal(dracoGlb(dracoTriangle<std::int32_t>(5, -1)), "0 }", "has negative 32-bit integers");
    checkGlbRefusal(dracoGlb(dracoTriangle<double>(10, 1)), "0 }", "has a type that glTF lacks");
}

TEST_CASE("the counts in a Draco header are found in each layout, and checked before Draco believes them") {
    const bool hasMetadata = GENERATE(false, true);

    CHECK(secondXIn(dracoTriangle<float>(9, 0.5f, {2, hasMetadata})) == 0.5f);
    CHECK(secondXIn(dracoTriangle<float>(9, 0.5f, {1, hasMetadata})) == 0.5f);
    checkGlbRefusal(dracoGlb(dracoTriangle<float>(9, 0.5f, {1, hasMetadata, 1'000'000'000})), R"({"bufferView":0,)",
                    "Limits::expansion");
}

TEST_CASE("Draco data that ends in its header is refused") {
    const std::string whole = dracoTriangle<float>(9, 1, {.hasMetadata = GENERATE(false, true)});
    for (std::size_t size = 1; size < 13; ++size)
        checkGlbRefusal(dracoGlb(whole.substr(0, size)), R"({"bufferView":0,)", "Draco cannot decode it");
}
#endif

}  // namespace s3d::test
