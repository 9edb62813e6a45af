#include "core/theme/commands/role.h"

namespace footwork::theme {
namespace {

constexpr std::size_t mostDeeds = 20'000;
constexpr std::size_t mostSteps = 2000;

} // namespace

Origin Origin::onLine(int line) const
{
    const Statement* found = script ? script->lineAt(line).statement : nullptr;
    return {name, script, found ? found : statement};
}

void Role::perform(const Origin& origin, const CommandSpec& spec, Call& call)
{
    if (spec.topic == Topic::Reading) {
        spec.apply(call);
        return;
    }
    const int before = actor.queue.lastId();
    const std::size_t count = ++changes;
    const bool isKept = keepsDeeds && deeds.size() < mostDeeds;
    if (isKept) {
        deeds.push_back({origin, &spec, {before, before}});
    }
    spec.apply(call);
    // The tweens of a command that it played are that command's own.
    if (isKept && changes == count) {
        deeds.back().tweens.end = actor.queue.lastId();
    }
}

bool Role::update(double seconds, const std::function<void(const std::string&)>& runCue)
{
    if (actor.queue.tweens().empty()) {
        return actor.update(seconds);
    }
    const auto began = [this](const Tween& tween, double unspent) {
        const auto deed = std::ranges::lower_bound(deeds, tween.id, {}, [](const Deed& d) { return d.tweens.end; });
        // A sleep adds a second tween, which is no step of its own.
        if (deed != deeds.end() && deed->tweens.begin + 1 == tween.id && deed->spec->topic == Topic::Tweens &&
            deed->origin.statement && deed->origin.statement->spec == deed->spec && steps.size() < mostSteps) {
            const Seconds begin(actor.age - unspent / actor.pace);
            const Seconds duration(tween.duration >= 0 ? std::min(tween.duration / actor.pace, 1e6) : 0);
            steps.push_back({{begin, begin + duration}, tween.curve, deed->origin});
        }
    };
    return actor.update(seconds, {runCue, began});
}

} // namespace footwork::theme
