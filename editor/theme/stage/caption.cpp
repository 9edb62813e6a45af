#include "editor/theme/stage/caption.h"

#include "core/text/views.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace footwork::theme {
namespace {

/// The largest group that falls back on this one, if it has far more metrics. Such a base shows little of its screens.
std::optional<std::string_view> fullerHeirOf(const MetricsFile& file, const std::string& group)
{
    std::optional<std::string_view> heir;
    std::size_t most = 2 * file.metricsOf(group).size();
    for (const Metric& metric : file.metrics()) {
        if (metric.name == "Fallback" && contains(metric.value, group) &&
            fallbackGroup(metric.value, file.dialect()) == group && file.metricsOf(metric.group).size() > most) {
            most = file.metricsOf(metric.group).size();
            heir = metric.group;
        }
    }
    return heir;
}

} // namespace

Caption::Caption(const ThemeState& state, const QList<QAction*>& artActions) : m_state(state)
{
    auto* button = new QPushButton(tr("Show as…"));
    button->setMenu(new QMenu(button));
    button->menu()->addActions(artActions);
    button->setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(std::max(button->sizeHint().height(), 2 * fontMetrics().lineSpacing() + spacing::small));
    m_button = button;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::medium, 0, spacing::small, 0);
    row->addStretch();
    row->addWidget(button);
    button->setHidden(state.document.kind() != ThemeDocument::Kind::Metrics);
    connect(&state.selection, &Selection::changed, this, &Caption::refresh);
    refresh();
}

void Caption::refresh()
{
    const SceneActor* actor = m_state.selection.actor();
    m_button->setEnabled(actor && m_state.selection.elementOf(*actor));
    m_severity.reset();
    m_text.clear();
    if (!m_state.rehearsal.holdReason().isEmpty()) {
        m_severity = Severity::Warning;
        m_text = tr("Last good picture. %1").arg(m_state.rehearsal.holdReason());
    } else if (actor) {
        describe(*actor);
    } else if (const std::shared_ptr<const Recording>& recording = m_state.rehearsal.recording()) {
        describe(recording->scene());
    }
    setToolTip(m_text.isEmpty() ? QString() : plainToolTip(m_text));
    update();
}

void Caption::describe(const SceneActor& actor)
{
    const std::vector<Complaint>& complaints = actor.take->complaints();
    const auto worst = std::ranges::min_element(complaints, {}, &Complaint::severity);
    const bool hasNote = actor.art && !actor.art->note.isEmpty() && actor.art->note != actor.name;
    m_text = actor.name + " · " + (hasNote ? actor.art->note : actor.kind);
    if (!m_state.selection.isOwn(actor)) {
        m_text += " · " + tr("In %1").arg(QFileInfo(actor.file).fileName());
    }
    if (actor.take->isCentred()) {
        m_text += " · " + tr("Centred, having no X or Y of its own");
    }
    if (worst != complaints.end() && worst->severity == Severity::Error) {
        m_severity = Severity::Error;
        m_text = worst->message;
    } else if (std::ranges::any_of(complaints, [](const Complaint& c) { return c.name == "X" || c.name == "Y"; })) {
        m_text.prepend(tr("Its place is a guess") + " · ");
    } else if (worst != complaints.end()) {
        m_text.prepend(worst->message + " · "); // The end is what a narrow pane loses.
    }
}

void Caption::describe(const Scene& scene)
{
    const ThemeDocument& document = m_state.document;
    const auto heir = document.kind() == ThemeDocument::Kind::Metrics
                          ? fullerHeirOf(document.file(), m_state.focus.group())
                          : std::nullopt;
    m_text =
        heir
            ? tr("Actors: %1. %2 builds on this group, with more.").arg(scene.actors.size()).arg(document.decode(*heir))
            : tr("Actors: %1. Click one to select it.").arg(scene.actors.size());
    if (const auto error = std::ranges::find(scene.problems, Severity::Error, &Diagnostic::severity);
        error != scene.problems.end()) {
        m_severity = Severity::Error;
        m_text =
            QString("%1:%2: %3").arg(QFileInfo(error->file).fileName(), QString::number(error->line), error->message);
    }
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    // Painted, since a label would lay the window out again at every keystroke.
    QPainter painter(this);
    // As it is, amber is too faint to read on the light scheme.
    painter.setPen(m_severity ? mixed(severityColour(*m_severity), palette().text().color(), 0.35F)
                              : palette().placeholderText().color());
    const QRect room(spacing::medium, 0, (m_button->isHidden() ? width() : m_button->x()) - 2 * spacing::medium,
                     height());
    // Two lines, less what the break between them may waste.
    painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap,
                     fontMetrics().elidedText(m_text, Qt::ElideRight, room.width() * 7 / 4));
}

} // namespace footwork::theme
