#include <sprite3d/formats/read_model.h>
#include <sprite3d/version.h>

#if SPRITE3D_VERSION_NUMBER < 10100
#error "the version macros do not work in the preprocessor"
#endif

int main() {
    return s3d::readModel("models/hero.c3b").clips.size() == 4 ? 0 : 1;
}
