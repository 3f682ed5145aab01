#pragma once

// Each prints what it measured, and returns the peer's time over ours.
namespace s3d::bench {

[[nodiscard]] double measurePose();
[[nodiscard]] double measureCrowd();
[[nodiscard]] double measureLevel();
[[nodiscard]] double measureLoad();
[[nodiscard]] double measureObj();
[[nodiscard]] double measureC3t();
[[nodiscard]] double measureC3b();
[[nodiscard]] double measureGltf();
[[nodiscard]] double measureInstancing();
[[nodiscard]] double measureSkeletons();
[[nodiscard]] double measureSprites();
[[nodiscard]] double measureParticles();
[[nodiscard]] double measureWorkers();
[[nodiscard]] double measureIdling();
[[nodiscard]] double measureStill();
[[nodiscard]] double measureLamps();
[[nodiscard]] double measureStart();
[[nodiscard]] double measureGrowth();
[[nodiscard]] double measureGigabyte();
[[nodiscard]] double measureMemory();

}  // namespace s3d::bench
