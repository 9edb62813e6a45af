#include "editor/chart/gimmicks/gimmick_panel.h"

#include "core/chart/edits/segment_fields.h"
#include "core/text/numbers.h"
#include "editor/chart/panels/described_field.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"

#include <QFormLayout>
#include <QPushButton>
#include <QScopedValueRollback>

namespace footwork {
namespace {

double valueOf(const QString& text, const GimmickField& field)
{
    const FieldInfo& info = field.info;
    if (info.type == FieldType::Choice) {
        return static_cast<double>(info.choices.indexOf(text));
    }
    const double value = typedNumber(text, info.name);
    if (value < field.limits.begin || value > field.limits.end) {
        throw Failure("refused", GimmickPanel::tr("%1 must be from %2 to %3.")
                                     .arg(info.name, showNumber(field.limits.begin), showNumber(field.limits.end)));
    }
    return info.type == FieldType::Integer ? std::round(value) : value;
}

/// Where to stand to watch a gimmick on these rows: at their start, or just before a warp that skips it.
Row vantageOf(Range<Row> rows, const TempoMap& tempo)
{
    for (const Range<Row> warp : tempo.warps()) {
        if (warp.contains(rows.begin)) {
            return std::max(warp.begin - Row(rowsPerBeat), Row(0));
        }
    }
    return rows.begin;
}

} // namespace

Range<Row> selectedSpan(const ChartState& state)
{
    const Range<Row> rows = state.selection.rows();
    if (rows.empty()) {
        return {};
    }
    const Row last = rows.end - Row(1);
    const Row end = state.selection.region() ? last : state.cursor.snap().stepped(toBeat(last), 1);
    return {std::max(rows.begin, Row(0)), std::min(end, lastEditableRow)};
}

GimmickPanel::GimmickPanel(ChartState& state) : m_state(state)
{
    setObjectName("gimmickPanel");
    std::ranges::transform(gimmicks(), std::back_inserter(m_values), &Gimmick::standardValues);
    connect(&state.document, &ChartDocument::changed, this, &GimmickPanel::refresh);
    connect(&state.selection, &Selection::changed, this, [this] {
        if (!m_isEditing) {
            m_trial.reset();
            refresh();
        }
    });
}

void GimmickPanel::tryGimmick(std::size_t index)
{
    if (std::exchange(m_index, index) != index && m_trial && isTrying()) {
        const QScopedValueRollback editing(m_isEditing, true);
        m_state.document.abandon(m_trial->gesture);
    }
    apply();
}

QString GimmickPanel::shape() const
{
    return gimmicks()[m_index].id;
}

void GimmickPanel::build()
{
    QStringList names;
    std::ranges::transform(gimmicks(), std::back_inserter(names), &Gimmick::name);
    const Gimmick& gimmick = gimmicks()[m_index];
    addField(
        tr("Gimmick"), new ValueField("gimmick", ValueField::Kind::Choice, names), [&gimmick] { return gimmick.name; },
        [this, names](const QString& name) { tryGimmick(static_cast<std::size_t>(names.indexOf(name))); });
    addHint(gimmick.help);
    for (std::size_t field = 0; field < gimmick.fields.size(); ++field) {
        addValueRow(field);
    }
    addButtons();
    addHint([this] { return status(); });
}

QString GimmickPanel::status() const
{
    const Range<Row> rows = m_trial && isTrying() ? m_trial->site.rows : selectedSpan(m_state);
    if (rows.empty()) {
        return tr("Select some beats first: drag a box, or press %1 at both ends.").arg(keyOf(*this, "select.mark"));
    }
    return (isTrying() ? tr("On beats %1 to %2. Change a value to revise it; loop and play to watch it.")
                       : tr("For beats %1 to %2. Later notes keep their times."))
        .arg(showBeat(rows.begin), showBeat(rows.end));
}

void GimmickPanel::addValueRow(std::size_t field)
{
    const GimmickField& described = gimmicks()[m_index].fields[field];
    const FieldInfo& info = described.info;
    double& value = m_values[m_index][field];
    const auto text = [&] {
        return info.type == FieldType::Choice ? info.choices.value(static_cast<int>(value)) : showNumber(value);
    };
    addField(info.name, makeField(info), text, [&](const QString& typed) {
        try {
            value = valueOf(typed, described);
            apply();
        } catch (const Failure& failure) {
            emit m_state.document.refused(failure.diagnostic(), {});
            refresh();
        }
    });
}

void GimmickPanel::addButtons()
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(spacing::small);
    const auto addButton = [&](const char* name, const QString& text, auto isEnabled, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, run] {
            emit finished();
            run();
            refresh();
        });
        addUpdate([=] { button->setEnabled(isEnabled()); });
        buttons->addWidget(button);
    };
    const auto whileTrying = [this] { return isTrying(); };
    addButton("try", tr("Try"), [this] { return !isTrying() && !selectedSpan(m_state).empty(); }, [this] { apply(); });
    addButton("keep", tr("Keep"), whileTrying, [this] { m_trial.reset(); });
    addButton("discard", tr("Discard"), whileTrying, [this] { discard(); });
    form().addRow(buttons);
}

void GimmickPanel::apply()
{
    ChartDocument& document = m_state.document;
    if (!m_trial || !document.isLive(m_trial->gesture)) {
        m_trial = Trial{{document.target(), selectedSpan(m_state), m_state.selection.items().notes}};
    }
    if (!m_trial->site.rows.empty()) {
        const QScopedValueRollback editing(m_isEditing, true);
        const Gimmick& gimmick = gimmicks()[m_index];
        const bool isFirstTry = !m_trial->gesture.hasStep;
        const bool isDone = document.edit(
            {.text = gimmick.name, .row = m_trial->site.rows.begin, .meansToMoveNotes = !gimmick.mayMoveNotes},
            [&gimmick, site = m_trial->site, values = m_values[m_index]](Transaction& edit) {
                gimmick.apply(edit, site, values);
            },
            &m_trial->gesture);
        // Marking a region leaves the cursor at its end, with the gimmick already scrolled past.
        if (isDone && isFirstTry && !m_state.cursor.isPlaying()) {
            m_state.cursor.moveTo(vantageOf(m_trial->site.rows, document.timing().tempo()));
        }
    }
    refresh();
}

void GimmickPanel::discard()
{
    if (std::optional<Trial> trial = std::exchange(m_trial, std::nullopt)) {
        m_state.document.abandon(trial->gesture);
        if (m_state.selection.rows().empty()) {
            m_state.selection.select({trial->site.selectedNotes});
        }
    }
}

} // namespace footwork
