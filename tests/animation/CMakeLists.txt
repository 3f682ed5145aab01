target_sources(s3d-tests PRIVATE
    animator_test.cpp
    blending_test.cpp
    clip_test.cpp
    events_test.cpp
    joint_control_test.cpp
    morph_test.cpp
    pose_test.cpp
    retargeting_test.cpp
    root_motion_test.cpp
    spine_clips_test.cpp
    spine_constraints_test.cpp)
