#include <cmath>

#include <fmt/format.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/text.h"
#include "info/model_report.h"

namespace s3d::info {
namespace {

/// Writes one line of strict JSON: strings are valid UTF-8, and a number that is not finite is null.
class JsonLine {
public:
    void value(std::string_view text) {
        const std::string valid = detail::toUtf8(text);
        writer_.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
    }
    void value(std::size_t count) { writer_.Uint64(count); }
    void value(std::nullopt_t /*absent*/) { writer_.Null(); }

    /// Models hold floats, so more digits would be noise.
    void value(double number) {
        const std::string digits = std::isfinite(number) ? fmt::format("{:.7g}", number) : "null";
        writer_.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
    }

    void value(glm::dvec3 vector) {
        writer_.StartArray();
        for (int i = 0; i < 3; ++i) value(vector[i]);
        writer_.EndArray();
    }

    template <typename Value>
    void value(const std::optional<Value>& optional) {
        optional ? value(*optional) : value(std::nullopt);
    }

    template <typename Value>
    void member(const char* key, const Value& content) {
        writer_.Key(key);
        value(content);
    }

    /// With no key, it is the line itself or an element of an array.
    template <typename Members>
    void object(const char* key, Members writeMembers) {
        if (key != nullptr) writer_.Key(key);
        writer_.StartObject();
        writeMembers();
        writer_.EndObject();
    }

    template <typename Items, typename Write>
    void array(const char* key, const Items& items, Write writeItem) {
        writer_.Key(key);
        writer_.StartArray();
        for (const auto& item : items) writeItem(item);
        writer_.EndArray();
    }

    template <typename Items, typename Members>
    void objects(const char* key, const Items& items, Members writeMembers) {
        array(key, items, [&](const auto& item) { object(nullptr, [&] { writeMembers(item); }); });
    }

    void warnings(std::span<const Warning> list) {
        array("warnings", list, [this](const Warning& warning) { value(warning.text()); });
    }

    [[nodiscard]] std::string text() const { return std::string(buffer_.GetString(), buffer_.GetSize()) + '\n'; }

private:
    rapidjson::StringBuffer buffer_;
    rapidjson::Writer<rapidjson::StringBuffer> writer_{buffer_};
};

void writePose(const ModelReport& report, JsonLine& json) {
    const PoseFigures& pose = report.pose;
    const auto ifDrawn = [&pose](glm::dvec3 point) { return pose.triangles > 0 ? std::optional(point) : std::nullopt; };
    json.member("clip", report.clip);
    json.member("time", report.time);
    json.member("triangles", pose.triangles);
    json.member("min", ifDrawn(pose.box.min));
    json.member("max", ifDrawn(pose.box.max));
    json.member("centroid", ifDrawn(pose.centroid));
    json.member("area", pose.area);
}

void writeContents(const ModelReport& report, JsonLine& json) {
    const ModelData& data = report.model->data();
    json.objects("meshes", report.meshes, [&](const MeshSummary& mesh) {
        json.member("name", mesh.name);
        json.member("material", mesh.material);
        json.member("triangles", mesh.triangles);
        json.member("bones", mesh.bones);
    });
    json.objects("materials", data.materials, [&](const MaterialData& material) {
        json.member("id", material.id);
        json.objects("textures", material.textures, [&](const TextureData& texture) {
            json.member("usage", toString(texture.usage));
            json.member("file", texture.file);
        });
    });
    json.objects("clips", data.clips, [&](const ClipData& clip) {
        json.member("name", clip.name);
        json.member("duration", clip.duration);
        json.member("tracks", clip.tracks.size());
    });
}

}  // namespace

std::string toJson(const ModelReport& report) {
    const ModelData& data = report.model->data();
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", data.file);
        json.member("kind", "model");
        json.member("format", nameOf(data.format));
        json.member("version", data.version);
        json.member("vertices", report.vertices);
        json.member("triangles", report.triangles);
        json.member("bones", report.bones);
        writeContents(report, json);
        json.object("pose", [&] { writePose(report, json); });
        json.warnings(report.warnings);
    });
    return json.text();
}

std::string failureToJson(std::string_view file, std::string_view message) {
    JsonLine json;
    json.object(nullptr, [&] {
        json.member("file", file);
        json.member("kind", "error");
        json.member("error", message);
        json.warnings({});
    });
    return json.text();
}

}  // namespace s3d::info
