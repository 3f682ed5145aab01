#include "convert/report.h"

#include "core/files.h"
#include "formats/text/json_writer.h"

namespace s3d::convert {
namespace {

using ReportJson = detail::CompactJsonWriter;

constexpr std::string_view reportStart = R"({"generator":"s3d-convert")";

void writeTexts(ReportJson& json, const char* name, std::span<const std::string> texts) {
    json.array(name, texts, [&json](const std::string& text) { json.value(text); });
}

void writePaths(ReportJson& json, const char* name, std::span<const std::string> paths) {
    json.array(name, paths, [&json](const std::string& path) { json.value(detail::absolutePath(path)); });
}

void writeJob(ReportJson& json, const detail::Job& job, std::string_view status) {
    json.member("input", job.input);
    writeTexts(json, "outputs", job.outputs);
    json.member("status", status);
}

std::string reportRecord(const detail::Job& job, std::string_view status, const detail::BuildRecord& record,
                         std::span<const std::string> written, std::span<const std::string> removed) {
    ReportJson json;
    json.object(nullptr, [&] {
        writeJob(json, job, status);
        writePaths(json, "read", detail::existingFilesOf(record.read));
        writePaths(json, "textures", detail::existingFilesOf(record.textures));
        writePaths(json, "written", written);
        writePaths(json, "removed", removed);
        json.member("triangles", record.triangles);
        json.member("bones", record.bones);
        json.member("clips", record.clips);
        json.member("bytes", record.bytes);
        writeTexts(json, "changed", record.changes);
        writeTexts(json, "lost", record.losses);
        writeTexts(json, "warnings", record.warnings);
    });
    return json.text();
}

}  // namespace

std::string reportConverted(const detail::Job& job, const detail::BuildRecord& record,
                            std::span<const std::string> written, std::span<const std::string> removed) {
    return reportRecord(job, "converted", record, written, removed);
}

std::string reportUpToDate(const detail::Job& job, const detail::BuildRecord& record) {
    return reportRecord(job, "up_to_date", record, {}, {});
}

std::string reportFailed(const detail::Job& job, std::string_view error, std::span<const Warning> warnings) {
    ReportJson json;
    json.object(nullptr, [&] {
        writeJob(json, job, "failed");
        json.member("error", error);
        json.array("warnings", warnings, [&json](const Warning& warning) { json.value(warning.text()); });
    });
    return json.text();
}

void checkReportPath(const std::string& path) {
    const std::unique_ptr<File> file = FileSource::disk()->open(path);
    if (!file) return;
    std::array<std::byte, reportStart.size()> head{};
    if (detail::readFully(*file, head) == 0 || detail::asText(head) == reportStart) return;
    throw Error(ErrorCode::Io, {.file = path}, "it is not an earlier report, and is not replaced by one");
}

void writeReport(const std::string& path, const Tally& tally, std::span<const std::string> files) {
    checkReportPath(path);
    ReportJson json;
    json.object(nullptr, [&] {
        json.member("generator", "s3d-convert");
        json.member("converted", tally.converted);
        json.member("up_to_date", tally.upToDate);
        json.member("failed", tally.failed);
        json.array("files", files, [&json](const std::string& entry) { json.raw('\n' + entry); });
    });
    detail::writeAll(std::array{detail::OutputFile{path, json.text() + '\n'}});
}

}  // namespace s3d::convert
