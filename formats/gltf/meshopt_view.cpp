#include "formats/gltf/meshopt_view.h"

#include <stdexcept>

#include "core/diagnostics.h"

#if SPRITE3D_HAS_MESHOPT
#include <meshoptimizer.h>
#endif

namespace s3d::detail {

#if SPRITE3D_HAS_MESHOPT

std::vector<std::byte> decodeMeshopt(std::span<const std::byte> packed, JsonValue extension, GltfFile& file) {
    const std::size_t count = sizeIn(extension["count"]);
    const std::size_t stride = sizeIn(extension["byteStride"]);
    const std::string_view mode = extension["mode"].stringView();
    const std::string_view filter = textOr(extension, "filter", "NONE");
    // meshoptimizer only asserts these conditions, and a bad file must get an error instead.
    const bool isIndex = stride == 2 || stride == 4;
    const bool isVertex = stride > 0 && stride <= 256 && stride % 4 == 0;
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = nullptr;
    if (mode == "ATTRIBUTES" && isVertex) decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES" && isIndex && count % 3 == 0) decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES" && isIndex) decode = meshopt_decodeIndexSequence;
    const auto unfilter = filter == "OCTAHEDRAL" && (stride == 4 || stride == 8) ? &meshopt_decodeFilterOct
                          : filter == "QUATERNION" && stride == 8                ? &meshopt_decodeFilterQuat
                          : filter == "EXPONENTIAL" && isVertex                  ? &meshopt_decodeFilterExp
                                                                                 : nullptr;
    if (decode == nullptr || (unfilter == nullptr && filter != "NONE")) {
        extension.fail(fmt::format("{} elements of {} bytes cannot have the mode {} and the filter {}", count, stride,
                                   quote(mode), quote(filter)));
    }
    file.charge(count, stride, extension);
    std::vector<std::byte> bytes(count * stride);
    if (bytes.empty()) return bytes;
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0)
        extension.fail("the compressed data is damaged, or of an encoding that this meshoptimizer does not know");
    if (unfilter != nullptr) unfilter(bytes.data(), count, stride);
    return bytes;
}

#else

std::vector<std::byte> decodeMeshopt(std::span<const std::byte> /*packed*/, JsonValue /*extension*/,
                                     GltfFile& /*file*/) {
    throw std::logic_error("decodeMeshopt: built without meshoptimizer");
}

#endif

}  // namespace s3d::detail
