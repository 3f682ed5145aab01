#include "formats/gltf/gltf_data.h"

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/path.h"
#include "formats/gltf/meshopt_view.h"

namespace s3d::detail {
namespace {

GltfComponent componentTypeOf(JsonValue record) {
    const JsonValue number = record["componentType"];
    const std::size_t stored = sizeIn(number);
    const auto type = static_cast<GltfComponent>(std::min<std::size_t>(stored, 0xFFFF));
    if (sizeOf(type) == 0) number.fail(fmt::format("{} is not a component type", stored));
    return type;
}

/// MAT2 and MAT3 are refused, since nothing in a model is made of them.
std::size_t componentsIn(JsonValue type) {
    constexpr auto shapes = std::to_array<std::pair<std::string_view, std::size_t>>(
        {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}});
    for (const auto& [name, components] : shapes) {
        if (type.stringView() == name) return components;
    }
    type.fail(fmt::format("{} is not a scalar, a vector or a MAT4", quote(type.stringView())));
}

void requireUnsigned(const GltfAccessor& accessor, JsonValue place) {
    const GltfComponent type = accessor.type;
    if (type == GltfComponent::Float || type == GltfComponent::Byte || type == GltfComponent::Short)
        place.fail(fmt::format("indices cannot have the component type {}", static_cast<int>(type)));
}

}  // namespace

void requireComponents(const GltfAccessor& accessor, std::size_t components, JsonValue place) {
    if (accessor.components != components)
        place.fail(fmt::format("its accessor has {} components an element, not {}", accessor.components, components));
}

GltfData::GltfData(GltfFile& file)
    : file_(file),
      buffers_(file.list("buffers")),
      views_(file.list("bufferViews")),
      accessors_(file.list("accessors")),
      bufferBytes_(buffers_.size()),
      viewBytes_(views_.size()),
      checked_(accessors_.size()) {}

std::span<const std::byte> GltfData::loadBuffer(std::size_t index) {
    const std::optional uri = buffers_[index].find("uri");
    if (!uri) {
        const std::optional chunk = file_.binaryChunk();
        if (!chunk || index > 0) buffers_[index].fail(fmt::format("buffer {} has no uri and no GLB chunk", index));
        return *chunk;
    }
    if (std::optional bytes = decodeDataUri(*uri)) return decoded_.emplace_back(std::move(*bytes));

    const ReadOptions& options = file_.options();
    const std::string& owner = file_.model().file;
    const auto notFound = [&](std::string_view reason) {
        return Error(ErrorCode::NotFound, uri->location(),
                     fmt::format("the buffer {} was not found; {}", quote(uri->stringView()), reason));
    };
    if (!options.files) throw notFound("a model in memory needs ReadOptions::files for its buffers");
    const std::array folders{std::string(folderOf(owner))};
    const FileSearch search = finder_.find(*options.files, folders, percentDecode(uri->string()), owner);
    if (!search.file) throw notFound(search.describeTried());
    const auto [entry, isNew] = files_.try_emplace(options.files->identify(search.path));
    if (isNew) {
        checkFileSize(*search.file, search.path, options.limits);
        entry->second = readRest(*search.file);
        file_.addInput(entry->second.size());
    }
    return entry->second;
}

std::span<const std::byte> GltfData::buffer(JsonValue number) {
    const std::uint32_t index = buffers_.check(number);
    std::optional<std::span<const std::byte>>& bytes = bufferBytes_[index];
    if (!bytes) bytes = loadBuffer(index);
    return *bytes;
}

std::span<const std::byte> GltfData::slice(JsonValue record) {
    const std::span<const std::byte> whole = buffer(record["buffer"]);
    const std::size_t offset = sizeOr(record, "byteOffset", 0);
    const std::size_t length = sizeIn(record["byteLength"]);
    if (offset > whole.size() || length > whole.size() - offset) {
        throw Error(ErrorCode::Truncated, record.location(),
                    fmt::format("{} bytes from byte {} do not lie in a buffer of {}", length, offset, whole.size()));
    }
    return whole.subspan(offset, length);
}

std::span<const std::byte> GltfData::view(JsonValue number) {
    const std::uint32_t index = views_.check(number);
    std::optional<std::span<const std::byte>>& bytes = viewBytes_[index];
    if (bytes) return *bytes;
    const std::optional packed = decodesMeshopt ? extensionIn(views_[index], meshoptExtension) : std::nullopt;
    bytes = packed ? decoded_.emplace_back(decodeMeshopt(slice(*packed), *packed, file_)) : slice(views_[index]);
    return *bytes;
}

void GltfData::attach(GltfAccessor& elements, JsonValue record, std::size_t stride) {
    const std::span<const std::byte> bytes = view(record["bufferView"]);
    const std::size_t offset = sizeOr(record, "byteOffset", 0);
    const std::size_t size = elements.elementSize();
    if (stride != 0 && stride < size)
        record.fail(fmt::format("elements of {} bytes cannot be {} bytes apart", size, stride));
    elements.stride = stride == 0 ? size : stride;
    if (elements.count == 0) return;
    if (offset > bytes.size() || size > bytes.size() - offset ||
        elements.count - 1 > (bytes.size() - offset - size) / elements.stride) {
        record.fail(fmt::format("{} elements from byte {} do not lie in a buffer view of {} bytes", elements.count,
                                offset, bytes.size()));
    }
    elements.data = &bytes[offset];
}

void GltfData::attachSparse(GltfAccessor& elements, JsonValue sparse) {
    const std::size_t count = sizeIn(sparse["count"]);
    GltfAccessor indices{.count = count, .components = 1, .type = componentTypeOf(sparse["indices"])};
    GltfAccessor values{.count = count, .components = elements.components, .type = elements.type};
    requireUnsigned(indices, sparse);
    attach(indices, sparse["indices"], 0);
    attach(values, sparse["values"], 0);
    file_.charge(count, sizeof(std::uint32_t), sparse);
    elements.sparseIndices = indices.integers();
    elements.sparseValues = values.data;
    if (!std::ranges::is_sorted(elements.sparseIndices)) sparse.fail("its indices do not ascend");
    if (count > 0 && elements.sparseIndices.back() >= elements.count)
        sparse.fail(fmt::format("it replaces element {} of {}", elements.sparseIndices.back(), elements.count));
}

const GltfAccessor& GltfData::accessor(JsonValue number) {
    const std::uint32_t index = accessors_.check(number);
    std::optional<GltfAccessor>& known = checked_[index];
    if (known) return *known;
    const JsonValue record = accessors_[index];
    GltfAccessor elements{.count = sizeIn(record["count"]),
                          .components = componentsIn(record["type"]),
                          .type = componentTypeOf(record),
                          .normalized = flagOr(record, "normalized", false)};
    if (const std::optional viewNumber = record.find("bufferView"))
        attach(elements, record, sizeOr(views_[*viewNumber], "byteStride", 0));
    if (const std::optional sparse = record.find("sparse")) attachSparse(elements, *sparse);
    return known.emplace(std::move(elements));
}

const GltfAccessor& GltfData::accessor(JsonValue number, std::size_t components) {
    const GltfAccessor& elements = accessor(number);
    requireComponents(elements, components, number);
    return elements;
}

std::vector<std::uint32_t> GltfData::indices(JsonValue number) {
    const GltfAccessor& elements = accessor(number, 1);
    requireUnsigned(elements, number);
    file_.charge(elements.count, sizeof(std::uint32_t), number);
    return elements.integers();
}

}  // namespace s3d::detail
