#include "editor/demo/panels/verdict_bar.h"

#include "core/demo/edits/frame_edits.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"
#include "preview/demo/colours.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace footwork::demo {

VerdictBar::VerdictBar(DemoState& state)
    : m_state(state), m_text(plainLabel()), m_offer(new QPushButton), m_difference(new QPushButton)
{
    m_text->setObjectName("verdict");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_offer->setObjectName("verdict.offer");
    m_offer->setFocusPolicy(Qt::TabFocus);
    m_difference->setObjectName("verdict.difference");
    m_difference->setFocusPolicy(Qt::TabFocus);
    connect(m_difference, &QPushButton::clicked, this, [&state] { state.showDifference(); });
    auto* parts = new QHBoxLayout(this);
    parts->setContentsMargins(spacing::medium + spacing::small, 0, spacing::small, 0);
    parts->addWidget(m_text, 1);
    parts->addWidget(m_difference);
    parts->addWidget(m_offer);
    setFixedHeight(m_offer->sizeHint().height() + spacing::small);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        const Inputs& inputs = m_state.document.inputs();
        const Frame length = m_state.document.length();
        const Inputs idle(static_cast<std::size_t>(std::max((m_offeredLength - length).value, 0)));
        m_state.document.setInputs(replaced(inputs, {std::min(m_offeredLength, length), length}, idle),
                                   m_offer->text());
    });
    connect(&state.document, &DemoDocument::changed, this, &VerdictBar::follow);
    connect(&state.document, &DemoDocument::runAdvanced, this, &VerdictBar::follow);
    connect(&state.recorder, &Recorder::recordingChanged, this, &VerdictBar::follow);
    connect(&state.workbench, &Workbench::switched, this, &VerdictBar::follow);
    connect(&state.trial, &Trial::changed, this, &VerdictBar::follow);
    followKeys(*this, [this] { follow(); });
    follow();
}

void VerdictBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), mixed(palette().window().color(), m_colour, 0.16F));
    painter.fillRect(0, 0, 3, height(), m_colour);
}

void VerdictBar::follow()
{
    const DemoDocument& document = m_state.document;
    const Run* run = document.run();
    const Frame length = document.length();
    QString text = tr("A demo of %n frames, with no level to play it on.", nullptr, length.value);
    m_colour = colours::steel;
    m_offeredLength = length;
    if (m_state.trial.isOn()) {
        text = trialText();
        m_colour = colours::lock;
    } else if (document.demoHasError()) {
        text = tr("The demo string has an error, and cannot be played.");
        m_colour = colours::danger;
    } else if (m_state.recorder.isRecording()) {
        text = tr("Recording…");
    } else if (document.isReplaying()) {
        text = tr("Working out the run: frame %L1 of %L2…").arg(run->verdict().frame.value).arg(length.value);
    } else if (run && length == Frame(0) && run->verdict().outcome == Outcome::Unfinished) {
        const QString record = keyOf(*this, "demo.record");
        const QString find = keyOf(*this, "routes.find");
        text = m_state.workbench.isOn()
                   ? tr("No demo yet. Press %1 to record one, %2 to find a route, or %3 to try the level.")
                         .arg(record, find, keyOf(*this, "level.trial"))
                   : tr("No demo yet. Press %1 to play and record one, %2 to find a route, or paint keys below.")
                         .arg(record, find);
    } else if (run) {
        const Verdict& verdict = run->verdict();
        text = describe(verdict);
        m_colour =
            std::array{colours::steel, colours::exit, colours::danger}.at(static_cast<std::size_t>(verdict.outcome));
        if (verdict.outcome == Outcome::Finished && verdict.frame < length) {
            offerLength(tr("Trim Spare Frames (%1)"), verdict.frame);
        } else if (const std::optional<int> idle = run->idleFramesToFinish();
                   idle && verdict.outcome == Outcome::Unfinished) {
            offerLength(tr("Add Idle Frames to Finish (%1)"), length + Frame(*idle));
        }
    }
    if (const std::size_t odd = unplayableFrames(document.inputs()).size(); odd > 0 && !m_state.trial.isOn()) {
        text += "  " + tr("Frames that no keyboard could play: %1.").arg(odd);
    }
    const std::optional<Frame> difference = m_state.shown().difference();
    if (difference) {
        m_difference->setText(tr("Differs from Frame %1").arg(difference->value));
        m_difference->setToolTip(tr("Before the level was edited: %1").arg(describe(document.earlierRun()->verdict())));
    } else if (m_state.shown().earlierRun() && !m_state.shown().isReplaying()) {
        text += "  " + tr("Same run as before.");
    }
    m_difference->setVisible(difference.has_value());
    m_text->setText(text);
    m_text->setToolTip(text); // it is cut short between wide panels
    m_offer->setVisible(m_offeredLength != length);
    update();
}

QString VerdictBar::trialText() const
{
    const Verdict& verdict = m_state.shown().run()->verdict();
    if (m_state.player().isRecording() || verdict.outcome == Outcome::Unfinished) {
        return tr("A trial: the ninja is moved, and all else starts afresh. It is not a demo, and is not kept.");
    }
    return verdict.outcome == Outcome::Dead
               ? tr("The trial ended on frame %1: %2. The demo is untouched.")
                     .arg(verdict.frame.value)
                     .arg(describe(verdict.cause))
               : tr("The trial finished on frame %1. That is no proof: a demo begins at the level's start.")
                     .arg(verdict.frame.value);
}

void VerdictBar::offerLength(const QString& text, Frame length)
{
    m_offeredLength = length;
    m_offer->setText(text.arg(std::abs((length - m_state.document.length()).value)));
}

} // namespace footwork::demo
