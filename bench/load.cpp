#include <sprite3d/sprite3d.h>

#include "benchmarks.h"
#include "comparison.h"
#include "fixtures/shapes.h"
#include "formats/c3/c3_writing.h"
#include "real_keys.h"
#include "sample_files.h"

namespace s3d::bench {

double measureLoad() {
    const ModelData take = withRealKeys(test::creature({.bones = 64, .verticesPerBone = 80, .duration = 10}));
    const SampleFile file(".c3b", detail::writeC3b(take));
    const auto toFirstPose = [&file] {
        Sprite3D sprite(Model::create(readModel(file.path)));
        sprite.animator().play(0, {.start = 5});
        requireSame(!sprite.boundingBox().empty(), "the pose is empty");
    };
    return compare({"A c3b of 64 bones, 5,120 vertices and a take of 10 s", "byte", file.size},
                   {"to ModelData", [&file] { (void)readModel(file.path); }}, {"to the first pose", toFirstPose});
}

}  // namespace s3d::bench
