#include "core/chart/backgrounds/effects.h"

namespace footwork {
namespace {

using enum EffectPart::Source;
using enum EffectPart::Fit;

/// Two files, or one, in the screen's quarters.
std::vector<EffectPart> quarters(const std::array<int, 4>& files, const std::array<std::size_t, 4>& tints,
                                 bool isTurned = false)
{
    std::vector<EffectPart> parts;
    for (const auto fit : {UpperLeftQuarter, UpperRightQuarter, LowerLeftQuarter, LowerRightQuarter}) {
        parts.push_back({.source = files.at(parts.size()) == 0 ? FirstFile : SecondFile,
                         .fit = fit,
                         .tintIndex = tints.at(parts.size()),
                         .isTurned = isTurned});
    }
    return parts;
}

struct Transition {
    const char* name;
    double seconds = 1;
    QPointF slide;
    /// How far each edge moves in, behind a soft border. With none, it fades as a whole.
    std::array<double, 4> wipe{};
};

constexpr double wipeBorder = 0.3;
constexpr double across = 1 + wipeBorder;

constexpr std::array transitions{
    Transition{"CrossFade"},
    Transition{"CrossFade_Faster", 0.75},
    Transition{"CrossFade_Fastest", 0.5},
    Transition{"FadeCenterHorizontal", 1, {}, {0, 0.5, 0, 0.5}},
    Transition{"FadeCenterVertical", 1, {}, {0.5, 0, 0.5, 0}},
    Transition{"FadeDown", 1, {}, {0, across, 0, 0}},
    Transition{"FadeLeft", 1, {}, {0, 0, across, 0}},
    Transition{"FadeRight", 1, {}, {across, 0, 0, 0}},
    Transition{"FadeUp", 1, {}, {0, 0, 0, across}},
    Transition{"SlideDown", 1, {0, 1}},
    Transition{"SlideLeft", 1, {-1, 0}},
    Transition{"SlideRight", 1, {1, 0}},
    Transition{"SlideUp", 1, {0, -1}},
};

} // namespace

std::span<const BackgroundEffect> backgroundEffects()
{
    static const EffectPart plain;
    static const std::vector<BackgroundEffect> effects{
        {"StretchNormal", {plain}},
        {"Centered", {{.fit = Centre}}},
        {"StretchNoLoop", {plain}, true, true},
        {"StretchRewind", {plain}, true},
        // It pauses the movie when it starts, and plays it again as it gains the focus, in the same frame.
        {"StretchPaused", {plain}},
        {"StretchNormalAlignLeft", {plain}},
        {"StretchNormalRed", {{.fixedTint = Tint{1, 0, 0, 1}}}},
        {"StretchNormalGreen", {{.fixedTint = Tint{0, 1, 0, 1}}}},
        {"StretchNormalBlue", {{.fixedTint = Tint{0, 0, 1, 1}}}},
        {"UpperLeft", {{.fit = Corner}}},
        {"OverlayAdd", {{.isAdded = true}}},
        {"File1FlashOverlay", {{.isAdded = true, .flashes = true}}},
        {"File2Normal", {plain, {.source = SecondFile}}},
        {"File2Flash", {plain, {.source = SecondFile, .tintIndex = 1, .flashes = true}}},
        {"SongBgWithMovieViz", {{.source = SongBackground}, {.tintIndex = 1, .isAdded = true}}},
        {"Visualization2File", {plain, {.source = SecondFile, .tintIndex = 1, .isAdded = true}}},
        {"Visualization2FileFlash", {plain, {.source = SecondFile, .tintIndex = 1, .isAdded = true, .flashes = true}}},
        {"Checkerboard1File2x2", quarters({}, {})},
        {"Checkerboard2File2x2", quarters({0, 1, 1, 0}, {0, 1, 1, 0})},
        {"Checkerboard2x2", quarters({0, 1, 1, 0}, {0, 1, 0, 1})},
        {"Kaleidoscope2x2", quarters({}, {}, true)},
    };
    return effects;
}

const BackgroundEffect& effectNamed(const QString& name)
{
    const auto effects = backgroundEffects();
    const auto found = std::ranges::find_if(
        effects, [&](const BackgroundEffect& effect) { return effect.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found != effects.end() ? *found : effects[name.isEmpty() ? 0 : 1];
}

QStringList transitionNames()
{
    QStringList names;
    std::ranges::transform(transitions, std::back_inserter(names), &Transition::name);
    return names;
}

std::optional<Departure> departureOf(const QString& transition, Seconds elapsed)
{
    const auto found = std::ranges::find_if(transitions, [&](const Transition& t) { return transition == t.name; });
    if (found == transitions.end() || elapsed.value >= found->seconds) {
        return std::nullopt;
    }
    const double done = elapsed.value / found->seconds;
    Departure departure{1 - done, found->slide * done};
    for (std::size_t edge = 0; edge < found->wipe.size(); ++edge) {
        if (found->wipe.at(edge) > 0) {
            departure.opacity = 1;
            departure.crop.at(edge) = std::lerp(-wipeBorder, found->wipe.at(edge), done);
            departure.fade.at(edge) = wipeBorder;
        }
    }
    return departure;
}

} // namespace footwork
