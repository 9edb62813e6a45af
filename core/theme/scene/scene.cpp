#include "core/theme/scene/scene.h"

namespace footwork::theme {
namespace {

// Swarms within swarms multiply, and a proxy may show itself.
constexpr std::size_t mostAppearances = 20'000;
constexpr int deepest = 60;

/// What a frame passes on to its children.
void inherit(Pose& pose, const Pose& frame)
{
    pose.look.isVisible = pose.look.isVisible && frame.look.isVisible;
    for (Rgba& corner : pose.state.diffuse) {
        std::ranges::transform(corner, frame.state.diffuse[0], corner.begin(), std::multiplies());
    }
    Rgba& stroke = pose.look.text.strokeColour;
    std::transform(stroke.begin(), stroke.begin() + alpha, frame.state.diffuse[0].begin(), stroke.begin(),
                   std::multiplies());
    if (frame.state.glow[alpha] > pose.state.glow[alpha]) {
        pose.state.glow = frame.state.glow;
    }
}

class Moment {
public:
    Moment(const Scene& scene, Seconds time, std::optional<double> beat) : m_scene(scene), m_time(time), m_beat(beat) {}

    void add(const std::vector<std::size_t>& actors, const Pose& frame, const Surroundings& around)
    {
        if (appearances.size() >= mostAppearances || m_depth > deepest) {
            return;
        }
        ++m_depth;
        std::vector<Appearance> siblings;
        siblings.reserve(actors.size());
        for (const std::size_t index : actors) {
            Actor actor = m_scene.actors[index].take->actorAt(m_time);
            if (m_beat && actor.effect.clockRate != 1) {
                actor.effect.clock = *m_beat;
            }
            // A proxy shows its target even if that is hidden where it stands.
            actor.look.isVisible = actor.look.isVisible || frame.look.proxyOf == index;
            siblings.push_back({index, actor.pose()});
            siblings.back().pose.around = around;
            inherit(siblings.back().pose, frame);
        }
        const auto orderOf = [&](const Appearance& sibling) {
            const double depth = sibling.pose.state.position[2];
            return frame.look.ordersByDepth && !std::isnan(depth) ? depth : sibling.pose.look.drawOrder;
        };
        if (!std::ranges::is_sorted(siblings, {}, orderOf)) {
            std::ranges::stable_sort(siblings, {}, orderOf);
        }
        for (const auto& [index, pose] : siblings) {
            if (const Swarm* swarm = m_scene.actors[index].swarm.get()) {
                for (const Swarm::Member& member : swarm->members) {
                    show(index, swarm->poseOf(member, pose, m_time.value));
                }
            } else {
                show(index, pose);
            }
        }
        --m_depth;
    }

    std::vector<Appearance> appearances;

private:
    void show(std::size_t index, const Pose& pose)
    {
        if (appearances.size() >= mostAppearances) {
            return;
        }
        appearances.push_back({index, pose});
        if (pose.look.proxyOf && pose.look.isVisible) {
            add({*pose.look.proxyOf}, pose, pose.inside(m_scene.screen));
        }
        if (const std::vector<std::size_t>& children = m_scene.actors[index].children; !children.empty()) {
            add(children, pose, pose.inside(m_scene.screen));
        }
    }

    const Scene& m_scene;
    Seconds m_time;
    std::optional<double> m_beat;
    int m_depth = 0;
};

} // namespace

std::vector<Appearance> Scene::at(Seconds time, std::optional<double> beat) const
{
    std::vector<std::size_t> roots;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        if (!actors[index].parent) {
            roots.push_back(index);
        }
    }
    Moment moment(*this, time, beat);
    moment.appearances.reserve(actors.size());
    moment.add(roots, {}, {});
    return std::move(moment.appearances);
}

} // namespace footwork::theme
