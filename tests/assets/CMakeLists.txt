target_sources(s3d-tests PRIVATE
    assets_test.cpp
    confinement_test.cpp
    model_test.cpp
    primitives_test.cpp)
