#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "core/text.h"
#include "formats/model/byte_writer.h"

namespace s3d::test {

/// Makes GLB files by hand, in forms that our own writer never chooses. Views and accessors count from 0.
class GlbBuilder {
public:
    template <typename Value>
    GlbBuilder& view(const std::vector<Value>& values, std::string_view members = "") {
        append(views_, fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})", binary_.bytes.size(),
                                   values.size() * sizeof(Value), members));
        binary_.bytes += detail::asText(std::as_bytes(std::span(values)));
        binary_.padToFour('\0');
        ++viewCount_;
        return *this;
    }

    GlbBuilder& accessor(std::string_view members) {
        append(accessors_, fmt::format("{{{}}}", members));
        return *this;
    }

    /// A view with an accessor for all of it. `members` starts with a comma.
    template <typename Value>
    GlbBuilder& add(std::size_t components, const std::vector<Value>& values, std::string_view members = "") {
        const int type = std::is_floating_point_v<Value> ? 5126
                         : sizeof(Value) == 4            ? 5125
                                              : 5118 + 2 * int{sizeof(Value)} + int{std::is_unsigned_v<Value>};
        const std::string shape = components == 1    ? "SCALAR"
                                  : components == 16 ? "MAT4"
                                                     : fmt::format("VEC{}", components);
        accessor(fmt::format(R"("bufferView":{},"componentType":{},"type":"{}","count":{}{})", viewCount_, type, shape,
                             values.size() / components, members));
        return view(values);
    }

    /// Accessor 0 then has the corners (0, 0, 0), (1, 0, 0) and (0, 1, 0).
    [[nodiscard]] static GlbBuilder withTriangle() { return GlbBuilder().add<float>(3, {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    [[nodiscard]] std::string file(std::string_view members) const {
        detail::ByteWriter json{fmt::format(
            R"({{"asset":{{"version":"2.0","copyright":"Us"}},"buffers":[{{}}],"bufferViews":[{}],"accessors":[{}],{}}})",
            views_, accessors_, members)};
        json.padToFour(' ');
        detail::ByteWriter out;
        out.write('g', 'l', 'T', 'F', 2U, static_cast<std::uint32_t>(28 + json.bytes.size() + binary_.bytes.size()));
        out.write(static_cast<std::uint32_t>(json.bytes.size()), 'J', 'S', 'O', 'N');
        out.bytes += json.bytes;
        out.write(static_cast<std::uint32_t>(binary_.bytes.size()), 'B', 'I', 'N', '\0');
        return out.bytes + binary_.bytes;
    }

    /// A file whose first node, "thing", draws one primitive.
    [[nodiscard]] std::string fileWith(std::string_view primitive, std::string_view nodeMembers = "",
                                       std::string_view members = "") const {
        return file(fmt::format(R"("nodes":[{{"name":"thing","mesh":0{}}}],"meshes":[{{"primitives":[{{{}}}]}}]{})",
                                nodeMembers, primitive, members));
    }

private:
    static void append(std::string& list, const std::string& item) { list += list.empty() ? item : ',' + item; }

    detail::ByteWriter binary_;
    std::string views_;
    std::string accessors_;
    std::size_t viewCount_ = 0;
};

/// A showroom with something of every extension that needs no decoder. Its one image is a white pixel.
[[nodiscard]] inline std::string showroomGlb() {
    return GlbBuilder::withTriangle().add<float>(2, {0, 0, 1, 0, 0, 1}).file(R"("extras":{"level":3},
"scenes":[{"nodes":[0,1,2],"extras":[1]}],
"nodes":[{"name":"shoe","mesh":0,"extras":{"price":9.5}},{"name":"eye","camera":0},
{"name":"lamp","extensions":{"KHR_lights_punctual":{"light":0},"KHR_node_visibility":{"visible":false}}}],
"meshes":[{"extras":{"targetNames":["puff"],"lod":1},"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1,"TEXCOORD_1":1},
"targets":[{"POSITION":0}],"material":0,"extras":"sole",
"extensions":{"KHR_materials_variants":{"mappings":[{"material":1,"variants":[1]}]}}}]}],
"materials":[{"name":"leather","extras":{"soft":true},"emissiveFactor":[0.5,0.5,0.5],"alphaMode":"MASK","alphaCutoff":0.25,
"pbrMetallicRoughness":{"baseColorFactor":[0.5,0.5,0.5,0.75],"metallicFactor":0.25,"baseColorTexture":{"index":0},
"metallicRoughnessTexture":{"index":0}},"occlusionTexture":{"index":0,"strength":0.5,"texCoord":1,
"extensions":{"KHR_texture_transform":{"offset":[0.5,0],"rotation":1,"scale":[2,3]}}},
"extensions":{"KHR_materials_clearcoat":{"clearcoatFactor":0.5},"KHR_materials_emissive_strength":{"emissiveStrength":4}}},
{"name":"gold","extensions":{"KHR_materials_pbrSpecularGlossiness":{"glossinessFactor":0.75}}}],
"textures":[{"source":0,"sampler":0}],"samplers":[{"wrapS":33648,"wrapT":33071,"magFilter":9728}],
"images":[{"name":"white","uri":
"data:;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="}],
"cameras":[{"type":"perspective","perspective":{"yfov":0.5,"znear":0.25}}],
"extensions":{"KHR_materials_variants":{"variants":[{"name":"plain"},{"name":"gilt"}]},
"KHR_lights_punctual":{"lights":[{"type":"spot","intensity":40,"range":8,"spot":{"outerConeAngle":0.5}}]}})");
}

/// The rectangle from (0, 0) to (2, 1), as gltfpack 0.18 compresses it.
inline constexpr std::string_view meshoptRectangle =
    R"({"asset":{"version":"2.0"},
"extensionsRequired":["KHR_mesh_quantization","EXT_meshopt_compression"],"buffers":[{"uri":"data:;base64,)"
    "oAESAAAAATMAAAB+fQABDAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACgAAAAAAAAAAAAAAAAAAAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAH8AAAAA4fAAAHaHVmd4qYZliWiYAWkAAAA="
    R"("},{"byteLength":60}],
"bufferViews":[{"buffer":1,"byteLength":32,"byteStride":8,"extensions":{"EXT_meshopt_compression":
{"buffer":0,"byteLength":56,"byteStride":8,"mode":"ATTRIBUTES","count":4}}},
{"buffer":1,"byteOffset":32,"byteLength":16,"byteStride":4,"extensions":{"EXT_meshopt_compression":
{"buffer":0,"byteOffset":56,"byteLength":37,"byteStride":4,"mode":"ATTRIBUTES","filter":"OCTAHEDRAL","count":4}}},
{"buffer":1,"byteOffset":48,"byteLength":12,"extensions":{"EXT_meshopt_compression":
{"buffer":0,"byteOffset":96,"byteLength":19,"byteStride":2,"mode":"TRIANGLES","count":6}}}],
"accessors":[{"bufferView":0,"componentType":5123,"count":4,"type":"VEC3"},
{"bufferView":1,"componentType":5120,"count":4,"type":"VEC3","normalized":true},
{"bufferView":2,"componentType":5123,"count":6,"type":"SCALAR"}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1},"indices":2}]}],
"nodes":[{"mesh":0,"scale":[0.000122077763,0.000122077763,0.000122077763]}]})";

/// The same, as Draco 1.5 compresses it.
inline constexpr std::string_view dracoRectangle =
    R"({"asset":{"version":"2.0"},
"extensionsRequired":["KHR_draco_mesh_compression"],"buffers":[{"uri":"data:;base64,)"
    "RFJBQ08CAgEBAAAABAIBAgAAAR//ARH/AREC/wAAAAAAAQAJAwAAAgEBCQMAAQMBAQEADAMBIAEQHwEQAwAUkAjA/wEgAAAAAAD/"
    "BwAAAAAAAAAAAAAAAAAAAAAAQAsGAwEBAQEBQAEA/wAAAH8AAAD/AkRACA=="
    R"("}],"bufferViews":[{"buffer":0,"byteLength":118}],
"accessors":[{"componentType":5126,"count":4,"type":"VEC3"},{"componentType":5126,"count":4,"type":"VEC3"}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1},
"extensions":{"KHR_draco_mesh_compression":{"bufferView":0,"attributes":{"POSITION":0,"NORMAL":1}}}}]}],
"nodes":[{"mesh":0}]})";

}  // namespace s3d::test
