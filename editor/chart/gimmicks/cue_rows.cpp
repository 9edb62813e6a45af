#include "core/chart/edits/segment_fields.h"
#include "core/text/numbers.h"
#include "editor/chart/panels/inspector.h"

#include <QColorDialog>

// The inspector's rows for an attack or a spellcard.
namespace footwork {
namespace {

QColor colourIn(const Cue& cue)
{
    const auto [red, green, blue, alpha] = cue.colour;
    const auto byte = [](double channel) { return qRound(std::clamp(channel, 0.0, 1.0) * 255); };
    return {byte(red), byte(green), byte(blue), byte(alpha)};
}

void setColour(Cue& cue, const QString& name)
{
    const QColor colour(name.trimmed());
    if (!colour.isValid()) {
        throw Failure("refused", Inspector::tr("“%1” is no colour. Type one such as #ff8000.").arg(name));
    }
    cue.colour = {roundTo(colour.redF(), 3), roundTo(colour.greenF(), 3), roundTo(colour.blueF(), 3), cue.colour[3]};
}

} // namespace

void Inspector::addCueRows(CueKind kind)
{
    CueState& cues = m_state.cues;
    const bool isAttack = kind == CueKind::Attack;
    const auto addRow = [&](const QString& name, auto read, auto write) {
        const auto value = [&cues, read] {
            const std::optional<CueIndex> chosen = cues.chosen();
            return chosen ? read(cues[*chosen]) : QString();
        };
        return addField(name, new ValueField(name), value,
                        [&cues, write](const QString& text) { cues.alterChosen([=](Cue& cue) { write(cue, text); }); });
    };
    addHeading(nameOf(kind));
    addHint([&cues, kind, isAttack] {
        if (!isAttack) {
            return tr("Names a section for NotITG. StepMania and ITGmania ignore it.");
        }
        return tr("Applies modifiers for a while. The preview does not show them.") + ' ' +
               (cues[kind].owner() ? tr("It belongs to this chart.") : tr("It belongs to the song."));
    });
    addRow(
        isAttack ? tr("Modifiers") : tr("Name"), [](const Cue& cue) { return cue.text; },
        [isAttack](Cue& cue, const QString& text) { cue.text = isAttack ? text.trimmed() : text; });
    const QString unit = isAttack ? tr("s") : tr("beats");
    addRow(
        tr("Start"), [](const Cue& cue) { return showNumber(cue.span.begin); },
        [](Cue& cue, const QString& text) {
            const double start = typedNumber(text, tr("Start"));
            cue.span = {start, start + cue.span.length()};
        })
        ->addUnit(unit);
    addRow(
        tr("Length"), [](const Cue& cue) { return showNumber(cue.span.length()); },
        [](Cue& cue, const QString& text) { cue.span.end = cue.span.begin + typedNumber(text, tr("Length")); })
        ->addUnit(unit);
    if (isAttack) {
        return;
    }
    addRow(
        tr("Difficulty"), [](const Cue& cue) { return QString::number(cue.difficulty); },
        [](Cue& cue, const QString& text) {
            cue.difficulty = qRound(std::clamp(typedNumber(text, tr("Difficulty")), -1e9, 1e9));
        });
    addRow(
        tr("Colour"), [](const Cue& cue) { return colourIn(cue).name(); }, setColour)
        ->addPicker("colour", tr("Choose a colour"), [this](const QString& old) {
            const QColor colour = QColorDialog::getColor(QColor(old), this);
            return colour.isValid() ? colour.name() : QString();
        });
}

} // namespace footwork
