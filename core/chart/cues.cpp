#include "core/chart/cues.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/edits/tag_edits.h"
#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/splice.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace footwork {
namespace {

double numberIn(const QString& text)
{
    return readNumber(text.toStdString());
}

QString spelled(double number)
{
    return QString::fromStdString(formatNumber(roundTo(number, 6), 3));
}

/// The value of an attack's field is the first group.
QRegularExpression attackField(const QString& name)
{
    return QRegularExpression(R"((?:^|:)\s*)" + name + R"(\s*=([^:=]*?)\s*(?=[:=]|\z))",
                              QRegularExpression::CaseInsensitiveOption);
}

QString attackText(const Cue& cue)
{
    return "TIME=" + spelled(cue.span.begin) + ":LEN=" + spelled(cue.span.length()) + ":MODS=" + cue.text;
}

QString withAttackValues(const QString& entry, const Cue& old, const Cue& cue)
{
    QString text = entry;
    const auto set = [&](const QString& name, const QString& from, const QString& to) {
        if (const QRegularExpressionMatch match = attackField(name).match(text); match.hasMatch() && from != to) {
            text.replace(match.capturedStart(1), match.capturedLength(1), to);
        }
    };
    set("TIME", spelled(old.span.begin), spelled(cue.span.begin));
    set("LEN", spelled(old.span.length()), spelled(cue.span.length()));
    set("END", spelled(old.span.end), spelled(cue.span.end));
    set("MODS", old.text, cue.text);
    return text;
}

QStringList cardFields(const Cue& cue)
{
    QStringList colour;
    std::ranges::transform(cue.colour, std::back_inserter(colour), spelled);
    return {spelled(cue.span.begin), spelled(cue.span.end), cue.text, QString::number(cue.difficulty),
            colour.join('^')};
}

QString withCardValues(const QString& line, const Cue& old, const Cue& cue)
{
    QStringList fields = line.split('=');
    const QStringList before = cardFields(old);
    const QStringList after = cardFields(cue);
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (before[index] != after[index]) {
            fields += after.mid(fields.size());
            fields[index] = after[index];
        }
    }
    return fields.join('=');
}

void validate(const Cue& cue, CueKind kind)
{
    if (cue.span.end < cue.span.begin) {
        throw refusal(Text::tr("It cannot end before it starts."));
    }
    if (kind == CueKind::Attack && cue.text.contains(QRegularExpression("[:=]"))) {
        throw refusal(Text::tr("The game cannot read a colon or an equals sign in an attack’s modifiers."));
    }
    if (kind == CueKind::Spellcard && cue.text.contains(QRegularExpression("[=\r\n]"))) {
        throw refusal(Text::tr("The game cannot read an equals sign or a line break in a spellcard’s name."));
    }
}

} // namespace

CueList::CueList(const Song& song, ChartIndex chart, CueKind kind) : m_kind(kind)
{
    if (kind == CueKind::Spellcard) {
        m_separator = shown(lineEndingNear(song.source->bytes, 0));
        readSpellcards(song.tags.value(tagName()));
        return;
    }
    m_separator = ":";
    if (chart && song.charts.at(*chart).version >= splitTimingVersion &&
        song.tagsOf(chart).value(tagName()).contains("MODS", Qt::CaseInsensitive)) {
        m_owner = chart;
    }
    readAttacks(song.tagsOf(m_owner).value(tagName()));
}

std::size_t CueList::add(const Cue& cue)
{
    validate(cue, m_kind);
    const auto next =
        std::ranges::find_if(m_entries, [&](const Entry& e) { return e.cue.span.begin > cue.span.begin; });
    const auto index = static_cast<std::size_t>(next - m_entries.begin());
    spellOutInherited();
    Entry entry{cue, m_separator, m_kind == CueKind::Attack ? attackText(cue) : cardFields(cue).join('=')};
    if (m_entries.empty()) {
        entry.lead.clear();
        m_rest = m_rest.trimmed().isEmpty() ? m_rest : m_separator + m_rest;
    } else if (index == 0) {
        std::swap(entry.lead, m_entries.front().lead);
    }
    m_entries.insert(next, std::move(entry));
    return index;
}

void CueList::replace(std::size_t index, const Cue& cue)
{
    Entry& entry = m_entries.at(index);
    if (cue != entry.cue) {
        validate(cue, m_kind);
        spellOutInherited();
        entry.text = (m_kind == CueKind::Attack ? withAttackValues : withCardValues)(entry.text, entry.cue, cue);
        entry.cue = cue;
    }
}

void CueList::remove(std::size_t index)
{
    spellOutInherited();
    if (index == 0 && size() > 1) {
        m_entries[1].lead = m_entries[0].lead;
    }
    m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(index));
}

void CueList::store(Transaction& edit) const
{
    QString value;
    for (const Entry& entry : m_entries) {
        value += entry.lead + entry.text;
    }
    value += m_rest;
    if (value != edit.song().tagsOf(m_owner).value(tagName())) {
        setTag(edit, m_owner, tagName(), value);
    }
}

// Each MODS completes an attack, with the latest TIME and LEN, which may be an earlier attack's.
void CueList::readAttacks(const QString& value)
{
    Cue cue;
    double length = 0;
    std::optional<double> end;
    qsizetype taken = 0;
    qsizetype next = 0;
    for (const QString& field : value.split(':')) {
        next += field.size() + 1;
        const QString name = field.section('=', 0, 0).trimmed().toUpper();
        const QString text = field.section('=', 1, 1);
        if (name == "TIME") {
            cue.span.begin = numberIn(text);
        } else if (name == "LEN") {
            length = numberIn(text);
        } else if (name == "END") {
            end = numberIn(text);
        } else if (name == "MODS" && field.contains('=')) {
            length = std::max(0.0, end ? *end - cue.span.begin : length);
            end.reset();
            cue = {{cue.span.begin, cue.span.begin + length}, text.trimmed()};
            const QString lead = taken > 0 ? m_separator : QString();
            m_entries.push_back({cue, lead, value.mid(taken + lead.size(), next - 1 - taken - lead.size())});
            taken = next - 1;
        }
    }
    m_rest = value.mid(taken);
}

void CueList::readSpellcards(const QString& value)
{
    // A line with at least three fields, without a comma at its end.
    const QRegularExpression card(R"(^[^=\r\n]*=[^=\r\n]*=[^\r\n]*?(?=,?[ \t]*\r?$))",
                                  QRegularExpression::MultilineOption);
    qsizetype taken = 0;
    for (const QRegularExpressionMatch& match : card.globalMatch(value)) {
        const QStringList fields = match.captured().split('=');
        Cue cue{{numberIn(fields[0]), numberIn(fields[1])}, fields[2], readInteger(fields.value(3).toStdString())};
        const QStringList colour = fields.value(4).split('^', Qt::SkipEmptyParts).mid(0, 4);
        std::ranges::transform(colour, cue.colour.begin(), numberIn);
        m_entries.push_back({cue, value.mid(taken, match.capturedStart() - taken), match.captured()});
        taken = match.capturedEnd();
    }
    m_rest = value.mid(taken);
}

/// An attack that leaves out its time or its length would change with the one before it.
void CueList::spellOutInherited()
{
    if (m_kind != CueKind::Attack) {
        return;
    }
    const QRegularExpression time = attackField("TIME");
    const QRegularExpression length = attackField("(?:LEN|END)");
    for (Entry& entry : m_entries) {
        if (!entry.text.contains(time) || !entry.text.contains(length)) {
            entry.text = attackText(entry.cue);
        }
    }
}

} // namespace footwork
