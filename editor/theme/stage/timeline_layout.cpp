#include "editor/theme/stage/timeline_layout.h"

#include "editor/shell/appearance.h"

namespace footwork::theme {
namespace {

constexpr double sideMargin = 8;

} // namespace

TimelineLayout::TimelineLayout(const QRectF& whole, double lineHeight, Range<Seconds> shown)
    : line(lineHeight),
      names(QPointF(whole.left(), whole.top() + line + spacing::small),
            QPointF(std::round(std::min(line * 11, whole.width() * 0.3)), whole.bottom())),
      ruler(QPointF(names.right(), whole.top()), QPointF(whole.right(), names.top())),
      lanes(ruler.bottomLeft(), whole.bottomRight()),
      axis(shown.begin.value, lanes.left() + sideMargin,
           std::max(lanes.width() - 2 * sideMargin, 1.0) / shown.length().value)
{
}

void TimelineLayout::addTracks(const Scene& scene, const Selection& selection, int scroll)
{
    // A parent comes before its children.
    std::vector<bool> isOpen(scene.actors.size());
    for (std::size_t index = scene.actors.size(); index-- > 0;) {
        const SceneActor& actor = scene.actors[index];
        isOpen[index] = isOpen[index] || index == selection.index() || selection.isOwn(actor);
        if (actor.parent && isOpen[index]) {
            isOpen[*actor.parent] = true;
        }
    }
    double top = lanes.top() - scroll;
    const std::function<void(std::size_t, int)> add = [&](std::size_t index, int depth) {
        const SceneActor& actor = scene.actors[index];
        const bool isSelected = index == selection.index();
        const double plain = line + 2;
        const double tall = std::max(plain, std::round(std::min(line * 8, lanes.height() * 0.55)));
        Track track{index, depth, {names.left(), top, lanes.right() - names.left(), isSelected ? tall : plain}};
        track.eye = {names.left() + 2, top, plain, plain};
        track.solo = track.eye.translated(plain, 0);
        track.name = {QPointF(track.solo.right() + 2 + std::min(depth, 6) * spacing::small * 1.5, top),
                      QPointF(names.right() - 2, top + plain)};
        track.blocks = {lanes.left(), top + 1, lanes.width(),
                        isSelected ? std::round(std::min(line * 2.2, tall - 2)) : line};
        if (isSelected) {
            track.legend = {QPointF(names.left() + sideMargin, track.name.bottom()),
                            QPointF(names.right(), track.row.bottom())};
            track.plots = {track.blocks.bottomLeft() + QPointF(0, spacing::small),
                           track.row.bottomRight() - QPointF(0, spacing::medium)};
        }
        tracks.push_back(track);
        top = track.row.bottom();
        if (isOpen[index]) {
            for (const std::size_t child : actor.children) {
                add(child, depth + 1);
            }
        }
    };
    for (std::size_t index = 0; index < scene.actors.size(); ++index) {
        if (!scene.actors[index].parent) {
            add(index, 0);
        }
    }
}

const Track* TimelineLayout::trackAt(QPointF point) const
{
    const auto found = std::ranges::find_if(tracks, [&](const Track& track) { return track.row.contains(point); });
    return found == tracks.end() || point.y() < lanes.top() ? nullptr : &*found;
}

const Track* TimelineLayout::trackOf(std::optional<std::size_t> actor) const
{
    const auto found = std::ranges::find(tracks, actor, &Track::actor);
    return found == tracks.end() ? nullptr : &*found;
}

QRectF TimelineLayout::blockOf(const Track& track, const Step& step) const
{
    constexpr double thinnest = 3;
    const double left = std::round(axis.pixelOf(step.time.begin.value));
    return {left, track.blocks.top(), std::max(std::round(axis.pixelOf(step.time.end.value)) - left, thinnest),
            track.blocks.height()};
}

} // namespace footwork::theme
