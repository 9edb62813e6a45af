#include "editor/demo/panels/verdict_bar.h"

#include "editor/demo/frame_edits.h"
#include "editor/shell/appearance.h"
#include "preview/demo/colours.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace footwork::demo {

VerdictBar::VerdictBar(DemoState& state) : m_state(state), m_text(plainLabel()), m_offer(new QPushButton)
{
    m_text->setObjectName("verdict");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_offer->setObjectName("verdict.offer");
    m_offer->setFocusPolicy(Qt::TabFocus);
    auto* parts = new QHBoxLayout(this);
    parts->setContentsMargins(spacing::medium + spacing::small, 0, spacing::small, 0);
    parts->addWidget(m_text, 1);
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
    connect(&state.recorder, &Recorder::recordingChanged, this, &VerdictBar::follow);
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
    QString text = tr("A demo of %1 frames, with no level to play it on.").arg(length.value);
    m_colour = colours::steel;
    m_offeredLength = length;
    if (document.demoHasError()) {
        text = tr("The demo string has an error, and cannot be played.");
        m_colour = colours::danger;
    } else if (m_state.recorder.isRecording()) {
        text = tr("Recording…");
    } else if (run && length == Frame(0) && run->verdict().outcome == Outcome::Unfinished) {
        text = tr("No demo yet. Press R to play the level and record one, or paint keys below.");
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
    if (const std::size_t odd = unplayableFrames(document.inputs()).size(); odd > 0) {
        text += "  " + tr("Frames that no keyboard could play: %1.").arg(odd);
    }
    m_text->setText(text);
    m_offer->setVisible(m_offeredLength != length);
    update();
}

void VerdictBar::offerLength(const QString& text, Frame length)
{
    m_offeredLength = length;
    m_offer->setText(text.arg(std::abs((length - m_state.document.length()).value)));
}

} // namespace footwork::demo
