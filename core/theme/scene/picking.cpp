#include "core/theme/scene/picking.h"

#include <QRectF>

namespace footwork::theme {
namespace {

bool isPlacedByCommand(const Scene& scene, const SceneActor& actor)
{
    return std::ranges::any_of(actor.take->causesAt(scene.length).deeds,
                               [](const Deed& deed) { return deed.spec->places(); });
}

/// Those of the boxes that come to rest in the middle of an earlier one, where neither label could be read.
std::set<std::size_t> piledBoxes(const Scene& scene, const std::set<std::size_t>& candidates)
{
    std::set<std::size_t> piled;
    std::vector<QRectF> taken;
    for (const std::size_t index : candidates) {
        const SceneActor& actor = scene.actors[index];
        const std::optional<QRectF> box =
            actor.art->kind == Art::Kind::Box ? boundsOf(actor.take->actorAt(scene.length).pose()) : std::nullopt;
        if (!box) {
            continue;
        }
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.contains(box->center()); })) {
            piled.insert(index);
        } else {
            taken.push_back(*box);
        }
    }
    return piled;
}

} // namespace

bool isWithin(const Scene& scene, std::size_t actor, std::size_t frame)
{
    std::optional<std::size_t> link = actor;
    while (link && *link != frame) {
        link = scene.actors[*link].parent;
    }
    return link.has_value();
}

std::optional<std::size_t> actorOf(const Scene& scene, const Element& element)
{
    // A layer may import another file's, whose groups have the same names.
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < scene.actors.size(); ++index) {
        const SceneActor& actor = scene.actors[index];
        if (actor.element && actor.element->isSame(element) && (!found || actor.file == scene.actors.front().file)) {
            found = index;
        }
    }
    return found;
}

std::optional<std::size_t> actorAtLine(const Scene& scene, const QString& file, int line)
{
    std::optional<std::size_t> found;
    int nearest = 0;
    for (std::size_t index = 0; index < scene.actors.size(); ++index) {
        if (const SceneActor& actor = scene.actors[index];
            actor.line > nearest && actor.line <= line && actor.file == file) {
            nearest = actor.line;
            found = index;
        }
    }
    return found;
}

std::size_t placedActor(const Scene& scene, std::size_t actor)
{
    for (std::optional<std::size_t> link = actor; link; link = scene.actors[*link].parent) {
        const SceneActor& candidate = scene.actors[*link];
        if (candidate.element || isPlacedByCommand(scene, candidate)) {
            return *link;
        }
    }
    return actor;
}

std::set<std::size_t> guessedActors(const Scene& scene)
{
    std::set<std::size_t> guessed;
    for (std::size_t index = 0; index < scene.actors.size(); ++index) {
        const SceneActor& actor = scene.actors[index];
        if (actor.element && actor.art && (actor.art->kind == Art::Kind::Box || actor.take->isCentred())) {
            guessed.insert(index);
        }
    }
    return guessed.size() == scene.actors.size() ? std::set<std::size_t>() : guessed;
}

std::set<std::size_t> unplacedActors(const Scene& scene, const Theme& theme)
{
    std::set<std::size_t> placed = guessedActors(scene);
    std::set<std::size_t> unplaced = placed;
    std::erase_if(unplaced, [&](std::size_t index) {
        const SceneActor& actor = scene.actors[index];
        const Element element = actor.element.value_or(Element());
        const auto isBlank = [&](const char* part) { return theme.value(element.group, element.key(part)) == ""; };
        const bool isLeftBlank = isBlank("X") && isBlank("Y") && !isPlacedByCommand(scene, actor);
        const bool isUnused = actor.art->kind == Art::Kind::Box && (actor.take->isCentred() || isLeftBlank);
        // `IconGainFocusCommand` is for Icon1, Icon2 and the rest.
        const auto firstHas = [&](const char* key) {
            return theme.find(element.group, element.name + '1' + key).has_value();
        };
        const bool isShared = actor.take->isCentred() && (firstHas("X") || firstHas("OnCommand"));
        return !isUnused && !isShared;
    });
    std::erase_if(placed, [&](std::size_t index) { return unplaced.contains(index); });
    unplaced.merge(piledBoxes(scene, placed));
    return unplaced;
}

std::vector<std::string> keysOf(const Scene& scene)
{
    std::vector<std::string> keys;
    std::map<std::string, int> counts;
    for (const SceneActor& actor : scene.actors) {
        const std::string name =
            actor.element ? actor.element->group + ']' + actor.element->name : actor.name.toStdString();
        const std::string key = (actor.parent ? keys[*actor.parent] : "") + '/' + name;
        keys.push_back(key + '#' + std::to_string(++counts[key]));
    }
    return keys;
}

std::optional<QRectF> boundsOf(const Pose& pose)
{
    const std::optional<std::array<Vector3, 4>> corners = pose.corners();
    if (!corners || !pose.look.isVisible || !pose.look.art) {
        return std::nullopt;
    }
    const auto [left, right] = std::ranges::minmax(*corners, {}, [](const Vector3& point) { return point[0]; });
    const auto [top, bottom] = std::ranges::minmax(*corners, {}, [](const Vector3& point) { return point[1]; });
    return QRectF(QPointF(left[0], top[1]), QPointF(right[0], bottom[1]));
}

std::optional<QRectF> boundsOf(const Scene& scene, const std::vector<Appearance>& appearances, std::size_t actor)
{
    std::optional<QRectF> all;
    for (const Appearance& appearance : appearances) {
        if (const auto own = isWithin(scene, appearance.actor, actor) ? boundsOf(appearance.pose) : std::nullopt) {
            all = all.value_or(*own).united(*own);
        }
    }
    return all;
}

} // namespace footwork::theme
