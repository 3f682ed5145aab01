#include "worm.h"

namespace release_1_1 {

TEST_CASE("1.1: the GLB that --compress wrote is read whole") {
    checkWorm("worm-compressed.glb", 3e-3f);
}

}  // namespace release_1_1
