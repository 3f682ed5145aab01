#include "import/fbx/fbx_document.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_map>

#include "core/diagnostics.h"
#include "core/text.h"
#include "formats/model/byte_reader.h"

namespace s3d::detail {
namespace {

/// Binary files have "name\0\1Class", and text has "Class::name".
std::string nameOfObject(std::string_view stored, bool binary) {
    if (binary) return toUtf8(stored.substr(0, stored.find(std::string_view("\0\1", 2))));
    const std::size_t separator = stored.find("::");
    return toUtf8(separator == std::string_view::npos ? stored : stored.substr(separator + 2));
}

}  // namespace

std::vector<const FbxObject*> FbxObject::linked(std::string_view sourceKind) const {
    std::vector<const FbxObject*> sources;
    for (const Link& link : links) {
        if (link.property.empty() && link.source->kind() == sourceKind) sources.push_back(link.source);
    }
    return sources;
}

const FbxRecord* FbxObject::property(std::string_view propertyName) const {
    for (const FbxRecord* holder : {record, defaults}) {
        if (holder == nullptr) continue;
        // Where one is repeated, the last counts.
        const std::vector<FbxRecord>& entries = (*holder)["Properties70"].children;
        const auto found = std::find_if(entries.rbegin(), entries.rend(), [propertyName](const FbxRecord& entry) {
            return entry.value().text == propertyName && entry.values.size() > 4;
        });
        if (found != entries.rend()) return &*found;
    }
    return nullptr;
}

double FbxObject::number(std::string_view propertyName, double otherwise) const {
    const FbxRecord* entry = property(propertyName);
    return entry == nullptr ? otherwise : entry->value(4).number;
}

glm::dvec3 FbxObject::vector(std::string_view propertyName, double otherwise) const {
    const FbxRecord* entry = property(propertyName);
    if (entry == nullptr) return glm::dvec3(otherwise);
    return {entry->value(4).number, entry->value(5).number, entry->value(6).number};
}

FbxDocument::FbxDocument(std::span<const std::byte> bytes, std::string file, const Limits& limits)
    : file_(std::move(file)), binary_(asText(bytes).starts_with(binaryFbxSignature)) {
    readVersion(asText(bytes));
    records_ = binary_ ? parseBinaryFbx(bytes, file_, limits) : parseTextFbx(asText(bytes), file_, limits);

    // Files from 2019 on may count time in another tick, and say so.
    constexpr std::int64_t oldTickCode = 127;
    constexpr std::int64_t firstHeaderWithTickCode = 1004;
    const FbxRecord& header = records_["FBXHeaderExtension"];
    const FbxRecord& tickCode = header["OtherFlags"]["TCDefinition"];
    if (header["FBXHeaderVersion"].value().integer >= firstHeaderWithTickCode && tickCode.exists() &&
        tickCode.value().integer != oldTickCode) {
        ticksPerSecond_ = 141'120'000;
    }
    collectObjects();
}

/// Before parsing, because older files have another syntax.
void FbxDocument::readVersion(std::string_view content) {
    constexpr int oldestRead = 7100;
    constexpr std::size_t byteOrderAt = 22;
    const Location start{.file = file_, .offset = 0};
    if (binary_) {
        ByteReader reader(std::as_bytes(std::span(content)), file_);
        reader.take(byteOrderAt, "signature");
        if (reader.read<std::uint8_t>("byte order") != 0) {
            throw Error(ErrorCode::Unsupported, start, "big-endian FBX is not read; export it again, or as ASCII");
        }
        version_ = reader.read<std::int32_t>("version");
    } else {
        constexpr std::string_view key = "FBXVersion:";
        const std::size_t at = content.find(key);
        if (at == std::string_view::npos)
            throw Error(ErrorCode::Unsupported, start, "not an FBX file: it states no version");
        const std::size_t digits = std::min(content.find_first_not_of(" \t", at + key.size()), content.size());
        std::from_chars(content.data() + digits, content.data() + content.size(), version_);
    }
    if (version_ >= oldestRead) return;
    throw Error(ErrorCode::Unsupported, {.file = file_},
                fmt::format("FBX {} is too old to be read; export it again as FBX 2011 (7.1) or later, or as glTF",
                            versionText()));
}

void FbxDocument::collectObjects() {
    std::map<std::string_view, const FbxRecord*> templates;
    for (const FbxRecord& type : records_["Definitions"].children)
        templates[type.value().text] = &type["PropertyTemplate"];

    std::unordered_map<std::int64_t, FbxObject*> byId{{0, &objects_.emplace_back(FbxObject{.record = &records_})}};
    for (const FbxRecord& record : records_["Objects"].children) {
        FbxObject& object = objects_.emplace_back(
            FbxObject{&record, templates[record.name], nameOfObject(record.value(1).text, binary_)});
        if (record.value().integer != 0) byId[record.value().integer] = &object;
    }
    for (const FbxRecord& connection : records_["Connections"].children) {
        const std::string_view type = connection.value().text;
        const auto source = byId.find(connection.value(1).integer);
        const auto target = byId.find(connection.value(2).integer);
        if (source == byId.end() || target == byId.end() || (type != "OO" && type != "OP")) continue;
        target->second->links.push_back({source->second, type == "OP" ? connection.value(3).text : ""});
    }
}

std::string FbxDocument::versionText() const {
    return fmt::format("{}.{}", version_ / 1000, version_ / 100 % 10);
}

double FbxDocument::framesPerSecond() const {
    constexpr double ntsc = 1000.0 / 1001;
    // By "TimeMode". The zero stands for "CustomFrameRate".
    constexpr std::array<double, 19> rates{30, 120, 100,  60,        50, 48, 30, 30,        30 * ntsc, 30 * ntsc,
                                           25, 24,  1000, 24 * ntsc, 0,  96, 72, 60 * ntsc, 120 * ntsc};
    const double mode = settings().number("TimeMode");
    double rate = mode >= 0 && mode < rates.size() ? rates[static_cast<std::size_t>(mode)] : 0;
    if (rate == 0) rate = settings().number("CustomFrameRate");
    return rate >= 1 && rate <= 1000 ? rate : 30;
}

Location FbxDocument::locate(const FbxRecord& record) const {
    return binary_ ? Location{.file = file_, .offset = record.place} : Location{.file = file_, .line = record.place};
}

bool startsLikeFbx(std::string_view head) {
    return head.starts_with(binaryFbxSignature) || head.starts_with("; FBX ") ||
           head.starts_with("FBXHeaderExtension:");
}

}  // namespace s3d::detail
