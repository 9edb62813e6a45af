#include "core/theme/edits/element_edits.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/theme/edits/number_edits.h"

namespace footwork::theme {
namespace {

Failure refusal(const QString& why)
{
    return {"not-editable", why};
}

Failure noNumberIn(const Deed& deed)
{
    return refusal(Text::tr("That comes from “%1”, which has no number to drag. Change it in the text.")
                       .arg(QString::fromStdString(deed.spec->name)));
}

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

const Statement& statementOf(const Step& step)
{
    if (step.origin.statement->arguments.empty()) {
        throw refusal(Text::tr("This step has no time written."));
    }
    return *step.origin.statement;
}

} // namespace

void ElementEdit::move(Seconds time, QPointF distance)
{
    shift(time, Handle::X, distance.x());
    shift(time, Handle::Y, distance.y());
}

void ElementEdit::shift(Seconds time, Handle axis, double distance)
{
    if (distance == 0) {
        return;
    }
    const NumberEdit edit = [&](std::string_view text) { return shiftedNumber(text, distance, m_theme.dialect()); };
    const std::string part = axis == Handle::X ? "X" : "Y";
    const Causes causes = m_take.causesAt(time);
    for (const Deed* setter : settersOf(causes, axis)) {
        if (!setter && m_take.isUnreadable(axis == Handle::X ? 0 : 1)) {
            throw refusal(Text::tr("The preview cannot work out %1. Change it in the text.")
                              .arg(QString::fromStdString(m_element.key(part))));
        }
        if (!setter && m_theme.find(m_element.group, m_element.key(part))) {
            change(part, {0, valueOf(part).size()}, edit(valueOf(part)));
        } else if (!setter || !editNumber(*setter, axis, edit)) {
            // The place has no number, as after `Center`, so the move becomes an offset from it.
            const int tween = setter ? setter->tweens.end : 0;
            const auto isOffset = [&](const Deed& deed) {
                return (!setter || &deed > setter) && deed.tweens.end == tween && editNumber(deed, axis, edit);
            };
            if (std::ranges::none_of(causes.deeds, isOffset)) {
                insert(setter, "add" + lowerCased(part) + ',' + edit("0"));
            }
        }
    }
}

void ElementEdit::scale(Seconds time, double factor)
{
    if (factor == 1) {
        return;
    }
    const NumberEdit edit = [&](std::string_view text) { return scaledNumber(text, factor, m_theme.dialect()); };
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

void ElementEdit::rotate(Seconds time, double degrees)
{
    if (degrees == 0) {
        return;
    }
    const NumberEdit edit = [&](std::string_view text) { return shiftedNumber(text, degrees, m_theme.dialect()); };
    for (const Deed* setter : settersOf(m_take.causesAt(time), Handle::Rotation)) {
        if (!setter) {
            insert(nullptr, "rotationz," + edit("0"));
        } else if (!editNumber(*setter, Handle::Rotation, edit)) {
            throw noNumberIn(*setter);
        }
    }
}

void ElementEdit::retime(const Step& step, Seconds duration)
{
    const Span span = statementOf(step).arguments.front();
    const std::string_view text = step.origin.script->part(span);
    // Under `hurrytweening` the step is shorter than what is written.
    const NumberPrefix plain = readNumberPrefix(text);
    const double length = step.time.length().value;
    const double pace = plain.value && plain.rest.empty() && length > 1e-9 ? *plain.value / length : 1;
    change(step.origin.name, span,
           shiftedNumber(text, roundTo((duration.value - length) * pace, 6), m_theme.dialect()));
}

void ElementEdit::setCurve(const Step& step, const CommandSpec& curve)
{
    const Statement& statement = statementOf(step);
    change(step.origin.name, statement.name, curve.name);
    if (statement.spec->parameters.size() > 1) {
        change(step.origin.name, {statement.arguments.front().end, statement.arguments.back().end}, "");
    }
}

bool ElementEdit::editNumber(const Deed& deed, Handle handle, const NumberEdit& edit)
{
    const Statement* statement = deed.origin.statement;
    if (!statement || statement->spec != deed.spec) {
        return false;
    }
    for (std::size_t i = 0; i < std::min(deed.spec->parameters.size(), statement->arguments.size()); ++i) {
        if (deed.spec->parameters[i].handles.testFlag(handle)) {
            const Span span = statement->arguments[i];
            change(deed.origin.name, span, edit(deed.origin.script->part(span)));
            return true;
        }
    }
    return false;
}

void ElementEdit::insert(const Deed* after, const std::string& command)
{
    if (after) {
        if (!after->origin.statement || after->origin.statement->isMethodCall) {
            throw noNumberIn(*after);
        }
        const std::size_t end = after->origin.statement->whole.end;
        change(after->origin.name, {end, end}, ';' + command);
        return;
    }
    // On has run before any other command but Init.
    const std::string& played = m_take.marks().empty() ? "On" : m_take.marks().front().command;
    const bool usesOn = played != "Init" && m_element.partOf(m_element.key("On"));
    const std::string part = usesOn ? "On" : played;
    const Script script(std::string(valueOf(part)), m_theme.dialect());
    if (script.isFunction() && (script.statements.empty() || script.statements.front().isMethodCall)) {
        throw refusal(Text::tr("The Lua function does not set that. Add a call such as self:%1), and drag again.")
                          .arg(QString::fromStdString(command).replace(',', '(')));
    }
    const std::size_t start = script.isFunction() ? script.statements.front().whole.begin : 0;
    const bool isAlone = script.text.empty() && !m_changes.contains(part);
    std::vector<Splice>& changes = m_changes[part];
    changes.insert(script.text.empty() ? changes.begin() : changes.end(),
                   {{start, start}, command + (isAlone ? "" : ";")});
}

void ElementEdit::change(const std::string& part, Span span, std::string replacement)
{
    if (span.end > valueOf(part).size()) {
        throw refusal(Text::tr("That comes from a command that is not written as a metric of its own."));
    }
    std::vector<Splice>& changes = m_changes[part];
    // One number may serve two axes, or be run twice.
    if (std::ranges::none_of(changes, [&](const Splice& other) { return !span.empty() && other.span == span; })) {
        changes.push_back({span, std::move(replacement)});
    }
}

std::string_view ElementEdit::valueOf(const std::string& part) const
{
    const std::optional<Definition> found = m_theme.find(m_element.group, m_element.key(part));
    if (!found) {
        return {};
    }
    if (m_theme.dialect() == Dialect::Itg && found->metric->value.starts_with('@')) {
        throw refusal(Text::tr("The Lua after the @ makes that value. Change it in the text."));
    }
    if (found->layer == &m_theme.layers().front() && found->file != &m_theme.file()) {
        throw refusal(Text::tr("%1 overrides that value.").arg(QFileInfo(found->file->path()).fileName()));
    }
    return found->metric->value;
}

std::string ElementEdit::result() const
{
    std::string text = m_theme.file().text();
    for (const auto& [part, changes] : m_changes) {
        const MetricsFile file(text, m_theme.dialect());
        const std::string key = m_element.key(part);
        if (const Metric* own = file.find(m_element.group, key)) {
            // In place, so that a value keeps its continued lines.
            std::vector<Splice> inFile = changes;
            for (Splice& splice : inFile) {
                splice.span = file.fileSpan(*own, splice.span);
            }
            text = applySplices(text, std::move(inFile));
        } else if (const std::string value = applySplices(valueOf(part), changes); value != valueOf(part)) {
            if (const std::optional<Splice> added = settingMetric(file, m_element.group, key, value)) {
                text = applySplices(text, {*added});
            }
        }
    }
    return text;
}

} // namespace footwork::theme
