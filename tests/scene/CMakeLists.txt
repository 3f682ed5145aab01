target_sources(s3d-tests PRIVATE
    actions_test.cpp
    bounds_test.cpp
    culling_test.cpp
    draw_cache_test.cpp
    emitter_test.cpp
    everyday_calls_test.cpp
    hooks_test.cpp
    label_test.cpp
    lifetime_test.cpp
    node_test.cpp
    numbers_test.cpp
    picking_test.cpp
    sprite3d_test.cpp
    tree_edits_test.cpp)
