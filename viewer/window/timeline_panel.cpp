#include <fmt/format.h>

#include "window/panels.h"

namespace s3d::viewer {
namespace {

void showStepButtons(Gui& gui, Timeline& timeline) {
    ImGui::PushButtonRepeat(true);
    if (ImGui::ArrowButton("back", ImGuiDir_Left)) timeline.step(false);
    gui.tip("One frame back (comma)");
    ImGui::SameLine();
    if (ImGui::ArrowButton("on", ImGuiDir_Right)) timeline.step(true);
    gui.tip("One frame on (period)");
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
}

}  // namespace

void showTimeline(Gui& gui, Timeline& timeline) {
    ImGui::BeginDisabled(!timeline.clip());
    auto time = static_cast<float>(timeline.time());
    const std::string readout = fmt::format("{:.2f} / {:.2f} s      frame {} / {}", time, timeline.duration(),
                                            timeline.frameAt(timeline.time()), timeline.frameAt(timeline.duration()));
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##time", &time, 0, static_cast<float>(timeline.duration()), readout.c_str(),
                       ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActive()) {
        timeline.playing = false;
        timeline.seek(static_cast<double>(time));
    }

    // The step buttons are left out where they would crowd out the speed slider; the menu still has them.
    if (ImGui::GetContentRegionAvail().x > 440) showStepButtons(gui, timeline);
    if (ImGui::Button(timeline.playing ? "Pause###play" : "Play###play", {64, 0})) timeline.togglePlaying();
    ImGui::SameLine(0, 16);
    ImGui::Checkbox("Loop", &timeline.loops);
    ImGui::SameLine(0, 16);
    ImGui::Checkbox("Reverse", &timeline.reversed);
    ImGui::SameLine(0, 16);
    ImGui::SetNextItemWidth(std::min(160.0f, ImGui::GetContentRegionAvail().x));
    ImGui::SliderFloat("##speed", &timeline.speed, 0.05f, 4, "Speed %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) timeline.speed = 1;
    gui.tip("A right click sets it to 1");
    ImGui::EndDisabled();
}

}  // namespace s3d::viewer
