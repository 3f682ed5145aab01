#include "fixtures/shapes.h"
#include "formats/gltf/draco_primitive.h"
#include "formats/gltf/gltf_writer.h"
#include "formats/gltf/meshopt_view.h"
#include "formats/model/validator.h"
#include "fuzz/samples.h"
#include "support/gltf_files.h"

namespace s3d::fuzz {
namespace {

/// A GLB with the rarer features: integer, strided and sparse accessors, a fan, a second set of weights, a spline and
/// instances.
std::string unusualGlb() {
    return test::GlbBuilder::withTriangle()
        .add<std::uint8_t>(4, {0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0})
        .add<std::uint16_t>(4, {9, 9, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0}, R"(,"normalized":true)")
        .add<float>(1, {0, 1})
        .add<std::int16_t>(1, {0, 1, 2, 3, 4, 5}, R"(,"normalized":true)")
        .view<std::int8_t>({0, 0, 99, 0, 0, 0, 99, 0, 0, 0, 99, 0}, R"(,"byteStride":4)")
        .accessor(R"("bufferView":5,"componentType":5120,"type":"VEC3","count":3,"normalized":true)")
        .accessor(R"("componentType":5126,"type":"VEC3","count":3,"sparse":{"count":2,
"indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":0}})")
        .file(R"("scenes":[{"nodes":[0,2]}],"skins":[{"joints":[1,3]}],
"nodes":[{"mesh":0,"skin":0,"weights":[0.5],"children":[1]},{"matrix":[1,0,0,0,0,1,0,0,0,0,-1,0,0,0,0,1]},
{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0,"ROTATION":2}}}},{}],
"meshes":[{"primitives":[{"mode":6,"targets":[{"POSITION":6}],"attributes":{"POSITION":0,"NORMAL":5,"COLOR_0":2,
"TANGENT":2,"JOINTS_0":1,"WEIGHTS_0":2,"JOINTS_1":1,"WEIGHTS_1":2}}]}],
"animations":[{"channels":[{"sampler":0,"target":{"node":0,"path":"weights"}}],
"samplers":[{"input":3,"output":4,"interpolation":"CUBICSPLINE"}]}])");
}

}  // namespace

std::vector<std::string> gltfSamples() {
    ModelData creature = test::withMorphs(test::creature({.bones = 2, .verticesPerBone = 4, .keysPerSecond = 1}), 2);
    detail::validateModel(creature, {});
    std::vector samples{detail::writeGlb(creature), test::showroomGlb(), unusualGlb()};
    if constexpr (detail::decodesMeshopt) samples.emplace_back(test::meshoptRectangle);
    if constexpr (detail::decodesDraco) samples.emplace_back(test::dracoRectangle);
    return samples;
}

}  // namespace s3d::fuzz
