#include "editor/chart/analysis/generator_panel.h"

#include "core/text/numbers.h"
#include "editor/chart/analysis/analysis_settings.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"

#include <QFormLayout>
#include <QHideEvent>
#include <QPushButton>

namespace footwork {
namespace {

constexpr int mostSeed = 999'999;

QStringList jobNames()
{
    return {GeneratorPanel::tr("Stream"), GeneratorPanel::tr("Fill the rhythm"), GeneratorPanel::tr("Easier chart")};
}

} // namespace

GeneratorPanel::GeneratorPanel(const ActionKit& kit) : m_state(kit.state), m_draft(kit.state, kit.editor.notices())
{
    connect(&m_draft, &GeneratorDraft::changed, this, &GeneratorPanel::refresh);
    connect(&m_state.selection, &Selection::changed, this, &GeneratorPanel::refresh);
    connect(&m_state.settings, &Settings::changed, this, &GeneratorPanel::refresh);
    const auto reveal = [&editor = kit.editor] { emit editor.panelWanted(id, false); };
    const auto tryJob = [this, reveal](GeneratorJob job) {
        return [this, reveal, job] {
            reveal();
            choose(job);
            tryAgain();
        };
    };
    const auto hasChart = [&state = m_state] { return state.document.stepsType() != nullptr; };
    const auto hasFeet = [&state = m_state] { return state.feet.canAnalyse(); };
    m_commands = {
        kit.action({"generate.show", tr("&Generate…"), "Shift+G"},
                   [this, reveal] { isVisible() ? tryAgain() : reveal(); }),
        kit.enabledWhen(hasFeet, kit.action({"generate.stream", tr("Try a &Stream")}, tryJob(GeneratorJob::Stream))),
        kit.enabledWhen(
            hasFeet, kit.action({"generate.fill", tr("&Try Patterns on the Selection")}, tryJob(GeneratorJob::Fill))),
        kit.enabledWhen(hasChart,
                        kit.action({"generate.thin", tr("Try an &Easier Chart")}, tryJob(GeneratorJob::Thin))),
    };
}

QString GeneratorPanel::shape() const
{
    return QString("%1 %2").arg(static_cast<int>(m_job)).arg(m_state.feet.canAnalyse());
}

void GeneratorPanel::build()
{
    addField(
        tr("Make"), new ValueField("job", ValueField::Kind::Choice, jobNames()),
        [this] { return jobNames().at(static_cast<int>(m_job)); },
        [this](const QString& name) { choose(static_cast<GeneratorJob>(jobNames().indexOf(name))); });
    addJobFields();
    if (m_state.feet.canAnalyse()) {
        addNumber(tr("Candles"), tr("a measure"), settings::patternCandles, 0, 16);
        addNumber(tr("Crossovers"), tr("a measure"), settings::patternCrossovers, 0, 4);
        addNumber(tr("Repeats"), tr("for a foot"), settings::patternRepeats, 1, 16);
        addNumber(tr("Seed"), {}, settings::patternSeed, 0, mostSeed);
    }
    addButtons();
    addHint([this] { return advice(); });
}

void GeneratorPanel::hideEvent(QHideEvent* event)
{
    // Not at once: the panel is also hidden on its way to being deleted.
    if (!event->spontaneous()) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (!isVisible()) {
                    m_draft.discard();
                }
            },
            Qt::QueuedConnection);
    }
}

bool GeneratorPanel::canGenerate() const
{
    if (m_job == GeneratorJob::Thin) {
        return m_state.document.stepsType() != nullptr;
    }
    return m_state.feet.canAnalyse() &&
           (m_job == GeneratorJob::Stream || m_draft.isOpen() || noteCount(m_state.selection.items().notes) > 0);
}

void GeneratorPanel::choose(GeneratorJob job)
{
    if (std::exchange(m_job, job) != job) {
        m_draft.discard();
    }
}

void GeneratorPanel::tryAgain()
{
    if (m_draft.isOpen()) {
        m_state.settings.set(settings::patternSeed, m_state.settings.get(settings::patternSeed) % mostSeed + 1);
    }
    if (canGenerate()) {
        m_draft.generate(m_job);
    }
}

QString GeneratorPanel::advice() const
{
    if (!m_draft.report().isEmpty()) {
        return m_draft.report();
    }
    if (m_job == GeneratorJob::Thin) {
        return canGenerate() ? tr("Makes a new chart from this one’s strongest beats.") : tr("Choose a chart to thin.");
    }
    if (!m_state.feet.canAnalyse()) {
        return tr("Patterns need a dance single or double chart.");
    }
    if (m_job == GeneratorJob::Fill) {
        return canGenerate() ? tr("Keeps the selection’s rhythm, and chooses new arrows.")
                             : tr("Type a rhythm in any columns, and select it.");
    }
    return m_state.selection.region() ? tr("Replaces the notes in the region.")
                                      : tr("Replaces the notes from the cursor on. Or mark a region with %1.")
                                            .arg(keyOf(*this, "select.mark"));
}

void GeneratorPanel::addJobFields()
{
    if (m_job == GeneratorJob::Thin) {
        addNumber(tr("Keep up to"), tr("% of steps"), settings::thinnedPercent, 5, 95);
    } else if (m_job == GeneratorJob::Stream) {
        const auto snaps = std::span(quantisations).first(6);
        QStringList names;
        std::ranges::transform(snaps, std::back_inserter(names), [](int lines) { return Snap(lines).name(); });
        addField(
            tr("Notes"), new ValueField("snap", ValueField::Kind::Choice, names),
            [this] { return Snap(m_state.settings.get(settings::streamSnap)).name(); },
            [this, snaps, names](const QString& name) {
                setOption(settings::streamSnap, snaps[static_cast<std::size_t>(names.indexOf(name))]);
            });
        addNumber(tr("Length"), tr("measures"), settings::streamMeasures, 1, 1024);
        QWidget* length = form().itemAt(form().rowCount() - 1, QFormLayout::FieldRole)->widget();
        addUpdate([this, length] { length->setEnabled(!m_state.selection.region()); });
    }
}

void GeneratorPanel::addNumber(const QString& label, const QString& unit, const Setting<int>& setting, int least,
                               int most)
{
    auto* field = new ValueField(QString(setting.key).section('/', 1));
    field->setToolTip(tr("From %1 to %2").arg(least).arg(most));
    if (!unit.isEmpty()) {
        field->addUnit(unit);
    }
    addField(
        label, field, [this, setting] { return QString::number(m_state.settings.get(setting)); },
        [this, setting, least, most](const QString& text) {
            if (const std::optional<double> number = parseNumber(text)) {
                setOption(setting, qRound(std::clamp<double>(*number, least, most)));
            }
        });
}

void GeneratorPanel::setOption(const Setting<int>& setting, int value)
{
    m_state.settings.set(setting, value);
    if (m_draft.isOpen()) {
        m_draft.generate(m_job);
    }
}

void GeneratorPanel::addButtons()
{
    auto* line = new QHBoxLayout;
    line->setSpacing(spacing::small);
    const auto addButton = [&](const char* name, const QString& text, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, run] {
            commitTyping();
            run();
            emit finished();
        });
        line->addWidget(button);
        return button;
    };
    QPushButton* attempt = addButton("try", {}, [this] { tryAgain(); });
    QPushButton* keep = addButton("keep", tr("Keep"), [this] { m_draft.keep(); });
    QPushButton* discard = addButton("discard", tr("Discard"), [this] { m_draft.discard(); });
    form().addRow(line);
    addUpdate([this, attempt, keep, discard] {
        attempt->setText(m_draft.isOpen() ? tr("Another") : tr("Try"));
        attempt->setEnabled(canGenerate());
        keep->setEnabled(m_draft.isOpen());
        discard->setEnabled(m_draft.isOpen());
    });
}

} // namespace footwork
