#include "core/theme/edits/element_edits.h"

#include "core/text/difference.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork::theme {

bool ElementEdit::shiftStart(Handle axis, const NumberEdit& edit)
{
    const std::size_t index = axis == Handle::X ? 0 : 1;
    const std::string part = axis == Handle::X ? "X" : "Y";
    if (take().isUnreadable(index)) {
        throw refusal(Text::tr("The preview cannot work out %1. Change it in the text.")
                          .arg(QString::fromStdString(m_element.key(part))));
    }
    if (m_theme.find(m_element.group, m_element.key(part))) {
        change({part}, {0, valueOf(part).size()}, edit(valueOf(part)));
        return true;
    }
    // An offset would add up each time that the layer's command is repeated.
    const auto moves = [axis](const Deed& deed) {
        return !deed.spec->parameters.empty() && deed.spec->parameters.front().handles.testFlag(axis) &&
               deed.tweens.end == 0;
    };
    if (m_theme.find(m_element.group, "CommandRepeatSeconds") &&
        std::ranges::none_of(take().causesAt({}).deeds, moves)) {
        const double start = take().actorAt({}).queue.current().position.at(index);
        insert(nullptr, lowerCased(part) + ',' + edit(formatNumber(start)));
        return true;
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
        change(after->origin, {end, end}, ';' + command);
        return;
    }
    const std::string part = firstCommand();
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

void ElementEdit::change(const Origin& origin, Span span, std::string replacement)
{
    const std::string& part = origin.name;
    if (origin.script && origin.script->text != valueOf(part)) {
        throw refusal(Text::tr("That comes from a command that is not written as a metric of its own."));
    }
    addOnce(m_changes[part], {span, std::move(replacement)});
}

Failure ElementEdit::refusal(const QString& why, const Origin* /*origin*/) const
{
    return {"not-editable", why};
}

std::string ElementEdit::firstCommand() const
{
    // On has run before any other command but Init. A layer may call it plain `Command`.
    std::string played = take().marks().empty() ? "On" : take().marks().front().command;
    if (played != "Init" && m_element.partOf(m_element.key("On"))) {
        return "On";
    }
    if (m_element.name.empty() && m_element.partOf("Command")) {
        return "";
    }
    // On a screen, what is played may be another element's command.
    return m_element.partOf(m_element.key(played)) ? played : "On";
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

std::ptrdiff_t ElementEdit::faultsOf(const std::string& part, std::string_view value) const
{
    Performer performer(stageOf(m_theme, m_element, {640, 480}));
    if (part == "X" || part == "Y") {
        return performer.number(part, value) ? 0 : 1;
    }
    performer.run(part, value);
    return std::ranges::count(performer.complaints(), Severity::Error, &Complaint::severity);
}

std::string ElementEdit::result() const
{
    std::unique_ptr<const MetricsFile> edited;
    for (const auto& [part, changes] : m_changes) {
        const MetricsFile& file = edited ? *edited : m_theme.file();
        const std::string key = m_element.key(part);
        const std::string value = applySplices(valueOf(part), changes);
        if (const std::ptrdiff_t faults = faultsOf(part, value); faults > 0 && faults > faultsOf(part, valueOf(part))) {
            throw refusal(Text::tr("That would break %1. Change it in the text.").arg(QString::fromStdString(key)));
        }
        if (const Metric* own = file.find(m_element.group, key)) {
            // In place, so that a value keeps its continued lines.
            std::vector<Splice> inFile = changes;
            for (Splice& splice : inFile) {
                splice.span = file.fileSpan(*own, splice.span);
            }
            edited = std::make_unique<const MetricsFile>(file, combined(file.text(), std::move(inFile)));
        } else if (value != valueOf(part)) {
            if (const std::optional<Splice> added = settingMetric(file, m_element.group, key, value)) {
                edited = std::make_unique<const MetricsFile>(file, *added);
            }
        }
    }
    return (edited ? *edited : m_theme.file()).text();
}

} // namespace footwork::theme
