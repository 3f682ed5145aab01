#pragma once

#include <array>
#include <utility>

#include <sprite3d/formats/material_data.h>

// OpenGL's numbers, which a glTF sampler uses.
namespace s3d::detail {

inline constexpr auto gltfWraps = std::to_array<std::pair<Wrap, std::size_t>>({
    {Wrap::Repeat, 10497},
    {Wrap::Clamp, 33071},
    {Wrap::Mirror, 33648},
});

inline constexpr auto gltfFilters = std::to_array<std::pair<SamplerFilter, std::size_t>>({
    {SamplerFilter::Nearest, 9728},
    {SamplerFilter::Linear, 9729},
    {SamplerFilter::NearestMipmapNearest, 9984},
    {SamplerFilter::LinearMipmapNearest, 9985},
    {SamplerFilter::NearestMipmapLinear, 9986},
    {SamplerFilter::LinearMipmapLinear, 9987},
});

}  // namespace s3d::detail
