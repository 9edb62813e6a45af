#include "core/theme/edits/actor_edit.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/theme/edits/number_edits.h"

namespace footwork::theme {
namespace {

/// The last deeds to set a property outright, for each end of the running step. Null stands for none.
std::vector<const Deed*> settersOf(const Causes& causes, Handle handle)
{
    std::vector<const Deed*> setters;
    for (const int tween : {causes.ended, causes.running}) {
        const Deed* last = nullptr;
        for (const Deed& deed : causes.deeds) {
            last = deed.tweens.end <= tween && deed.spec->overwrites.testFlag(handle) ? &deed : last;
        }
        if (setters.empty() || setters.back() != last) {
            setters.push_back(last);
        }
    }
    return setters;
}

} // namespace

void ActorEdit::move(Seconds time, QPointF distance)
{
    shift(time, Handle::X, distance.x());
    shift(time, Handle::Y, distance.y());
}

void ActorEdit::shift(Seconds time, Handle axis, double distance)
{
    if (distance == 0) {
        return;
    }
    const NumberEdit edit = [&](std::string_view text) { return shiftedNumber(text, distance, m_dialect); };
    const Causes causes = m_take.causesAt(time);
    for (const Deed* setter : settersOf(causes, axis)) {
        if (setter ? !editNumber(*setter, axis, edit) : !shiftStart(axis, edit)) {
            // The place has no number, as after `Center`, so the move becomes an offset from it.
            const int tween = setter ? setter->tweens.end : 0;
            const auto isOffset = [&](const Deed& deed) {
                return (!setter || &deed > setter) && deed.tweens.end == tween && editNumber(deed, axis, edit);
            };
            if (std::ranges::none_of(causes.deeds, isOffset)) {
                insert(setter, (axis == Handle::X ? "addx," : "addy,") + edit("0"));
            }
        }
    }
}

void ActorEdit::scale(Seconds time, double factor)
{
    if (factor == 1) {
        return;
    }
    const NumberEdit edit = [&](std::string_view text) { return scaledNumber(text, factor, m_dialect); };
    std::string unset;
    for (const auto& [handle, letter] : {std::pair(Handle::ZoomX, 'x'), std::pair(Handle::ZoomY, 'y')}) {
        for (const Deed* setter : settersOf(m_take.causesAt(time), handle)) {
            if (!setter) {
                unset += letter;
            } else if (!editNumber(*setter, handle, edit)) {
                throw noNumberIn(*setter);
            }
        }
    }
    if (!unset.empty()) {
        insert(nullptr, "zoom" + (unset.size() == 1 ? unset : "") + ',' + edit("1"));
    }
}

void ActorEdit::rotate(Seconds time, double degrees)
{
    if (degrees == 0) {
        return;
    }
    const NumberEdit edit = [&](std::string_view text) { return shiftedNumber(text, degrees, m_dialect); };
    for (const Deed* setter : settersOf(m_take.causesAt(time), Handle::Rotation)) {
        if (!setter) {
            insert(nullptr, "rotationz," + edit("0"));
        } else if (!editNumber(*setter, Handle::Rotation, edit)) {
            throw noNumberIn(*setter);
        }
    }
}

void ActorEdit::retime(const Step& step, Seconds duration)
{
    const Span span = statementOf(step).arguments.front();
    const std::string_view text = step.origin.script->part(span);
    // Under `hurrytweening` the step is shorter than what is written.
    const NumberPrefix plain = readNumberPrefix(text);
    const double length = step.time.length().value;
    const double pace = plain.value && plain.rest.empty() && length > 1e-9 ? *plain.value / length : 1;
    change(step.origin, span, shiftedNumber(text, roundTo((duration.value - length) * pace, 6), m_dialect));
}

void ActorEdit::setCurve(const Step& step, const CommandSpec& curve)
{
    const Statement& statement = statementOf(step);
    change(step.origin, statement.name, curve.name);
    if (statement.spec->parameters.size() > 1) {
        change(step.origin, {statement.arguments.front().end, statement.arguments.back().end}, "");
    }
}

bool ActorEdit::editNumber(const Deed& deed, Handle handle, const NumberEdit& edit)
{
    const Statement* statement = deed.origin.statement;
    if (!statement || statement->spec != deed.spec) {
        return false;
    }
    for (std::size_t i = 0; i < std::min(deed.spec->parameters.size(), statement->arguments.size()); ++i) {
        if (deed.spec->parameters[i].handles.testFlag(handle)) {
            const Span span = statement->arguments[i];
            if (handle == Handle::X || handle == Handle::Y) {
                vetCoordinate(deed.origin, span);
            }
            change(deed.origin, span, edit(deed.origin.script->part(span)));
            return true;
        }
    }
    return false;
}

const Statement& ActorEdit::statementOf(const Step& step) const
{
    if (step.origin.statement->arguments.empty()) {
        throw refusal(Text::tr("This step has no time written."), &step.origin);
    }
    return *step.origin.statement;
}

Failure ActorEdit::noNumberIn(const Deed& deed) const
{
    return refusal(Text::tr("That comes from “%1”, which has no number to drag. Change it in the text.")
                       .arg(QString::fromStdString(deed.spec->name)),
                   &deed.origin);
}

void ActorEdit::addOnce(std::vector<Splice>& changes, Splice splice)
{
    if (splice.span.empty() || std::ranges::count(changes, splice.span, &Splice::span) == 0) {
        changes.push_back(std::move(splice));
    }
}

} // namespace footwork::theme
