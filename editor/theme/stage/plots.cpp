#include "editor/theme/stage/plots.h"

#include <cmath>

namespace footwork::theme {
namespace {

/// One for each name, which stands for that item of the member.
template <class Array>
void addPlots(std::vector<Plot>& plots, Array TweenState::* member, const QStringList& names, int firstHue)
{
    std::size_t item = 0;
    for (const QString& name : names) {
        const int hue = (firstHue + 115 * static_cast<int>(item)) % 360;
        plots.push_back({name, [member, item](const TweenState& state) { return (state.*member).at(item); }, hue});
        ++item;
    }
}

std::vector<Plot> allPlots(bool zoomsEvenly)
{
    std::vector<Plot> plots;
    addPlots(plots, &TweenState::position, {"x", "y", "z"}, 5);
    addPlots(plots, &TweenState::zoom, zoomsEvenly ? QStringList{"zoom"} : QStringList{"zoomx", "zoomy"}, 205);
    addPlots(plots, &TweenState::rotation, {"rotationx", "rotationy", "rotationz"}, 170);
    plots.push_back({"alpha", [](const TweenState& state) { return state.diffuse[0][alpha]; }, 280});
    plots.push_back({"red", [](const TweenState& state) { return state.diffuse[0][0]; }, 350});
    plots.push_back({"green", [](const TweenState& state) { return state.diffuse[0][1]; }, 140});
    plots.push_back({"blue", [](const TweenState& state) { return state.diffuse[0][2]; }, 225});
    plots.push_back({"glow", [](const TweenState& state) { return state.glow[alpha]; }, 58});
    addPlots(plots, &TweenState::crop, {"cropleft", "croptop", "cropright", "cropbottom"}, 80);
    addPlots(plots, &TweenState::fade, {"fadeleft", "fadetop", "faderight", "fadebottom"}, 25);
    addPlots(plots, &TweenState::skew, {"skewx", "skewy"}, 160);
    return plots;
}

} // namespace

QColor Plot::colour(const QPalette& palette) const
{
    return QColor::fromHsl(hue, 190, palette.base().color().lightness() < 128 ? 170 : 95);
}

std::vector<Plot> plotsOf(const Take& take)
{
    const std::vector<TweenState> frames = take.frames();
    std::vector<Plot> plots =
        allPlots(std::ranges::all_of(frames, [](const TweenState& state) { return state.zoom[0] == state.zoom[1]; }));
    for (Plot& plot : plots) {
        const auto [least, most] = std::ranges::minmax_element(frames, {}, plot.valueOf);
        plot.extent = {plot.valueOf(*least), plot.valueOf(*most)};
    }
    std::erase_if(plots,
                  [](const Plot& plot) { return !std::isfinite(plot.extent.length()) || plot.extent.length() < 1e-6; });
    return plots;
}

} // namespace footwork::theme
