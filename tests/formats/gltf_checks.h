#pragma once

#include "formats/model/vertex_view.h"
#include "support/checks.h"
#include "support/gltf_files.h"

namespace s3d::test {

inline constexpr std::string_view plainPrimitive = R"("attributes":{"POSITION":0})";

inline ModelData readGlb(std::string_view file, const ReadOptions& options = {}) {
    return readModel(bytesOf(file), "in.glb", options);
}

template <typename Vector>
Vector attributeAt(const ModelData& model, Attribute attribute, std::size_t vertex) {
    REQUIRE(model.meshes.at(0).offsetOf(attribute));
    return detail::VertexView<Vector>(model.meshes[0], attribute)[vertex];
}

/// Checks that a file is refused for that cause, at an offset where the text `place` starts.
inline void checkGlbRefusal(std::string_view file, std::string_view place, const std::string& cause,
                            const Limits& limits = {}) {
    const Error error = errorFrom([&] { (void)readGlb(file, {.limits = limits}); });
    CAPTURE(error.what());
    CHECK(error.location().file == "in.glb");
    CHECK(file.substr(static_cast<std::size_t>(error.location().offset.value_or(file.size())), place.size()) == place);
    CHECK(error.cause() == containing(cause));
}

}  // namespace s3d::test
