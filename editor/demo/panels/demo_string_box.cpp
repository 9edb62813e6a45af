#include "editor/demo/panels/demo_string_box.h"

#include "preview/demo/colours.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace footwork::demo {
namespace {

Range<Frame> framesOfWord(std::size_t word)
{
    const Frame first(static_cast<int>(word) * framesPerWord);
    return {first, first + Frame(framesPerWord)};
}

/// A table of the number's seven frames, and their sum.
QString sumOf(const Inputs& inputs, std::size_t word)
{
    const auto row = [](const QStringList& cells, const char* tag = "td") {
        QString html = "<tr>";
        for (qsizetype i = 0; i < cells.size(); ++i) {
            html += QString("<%1 align=%2 style='white-space:pre;padding:1px 5px'>%3</%1>")
                        .arg(tag, i == 1 ? "left" : "right", cells[i]);
        }
        return html + "</tr>";
    };
    QString table = row({DemoStringBox::tr("Frame"), DemoStringBox::tr("Keys"), "", "", ""}, "th");
    int weight = 1;
    for (Frame frame = framesOfWord(word).begin; frame < framesOfWord(word).end; frame += Frame(1), weight *= 16) {
        const Input input = inputAt(inputs, frame);
        QStringList keys;
        for (const Key key : {Key::Left, Key::Right, Key::Jump, Key::Trigger}) {
            if (input.has(key)) {
                keys += QString("%1 (%2)").arg(nameOf(key)).arg(static_cast<int>(key));
            }
        }
        const QString none =
            frame.value < std::ssize(inputs) ? DemoStringBox::tr("none") : DemoStringBox::tr("past the end");
        table += row({QString::number(frame.value), keys.isEmpty() ? none : keys.join(" + "),
                      QString("%1 ×").arg(int{input.bits}), QString("%1 =").arg(weight),
                      QString::number(input.bits * weight)});
    }
    table += row({"", "", "", DemoStringBox::tr("Sum"), QString::number(wordOf(inputs, word))}, "th");
    return "<table cellspacing=0 cellpadding=0>" + table + "</table>";
}

} // namespace

DemoStringBox::DemoStringBox(DemoState& state) : SourceBox(state.document, Field::Demo), m_state(state)
{
    viewport()->setMouseTracking(true);
    connect(&state.playhead, &Playhead::moved, this, &DemoStringBox::showPlayhead);
    connect(this, &SourceBox::reread, this, [this] {
        m_demo = isReadOnly() || hasError() ? DemoText() : readDemo(bytes());
        m_tinted.reset();
        showPlayhead();
    });
}

void DemoStringBox::mouseMoveEvent(QMouseEvent* event)
{
    SourceBox::mouseMoveEvent(event);
    const std::optional<std::size_t> word = event->buttons() == Qt::NoButton ? wordAt(event->pos()) : std::nullopt;
    QToolTip::showText(event->globalPosition().toPoint(),
                       word && m_demo.inputs ? sumOf(*m_demo.inputs, *word) : QString(), this);
    emit pointedAt(word ? framesOfWord(*word) : Range<Frame>());
}

void DemoStringBox::mouseDoubleClickEvent(QMouseEvent* event)
{
    SourceBox::mouseDoubleClickEvent(event);
    if (const std::optional<std::size_t> word = wordAt(event->pos())) {
        m_state.recorder.stop();
        m_state.playhead.seek(framesOfWord(*word).begin);
    }
}

void DemoStringBox::leaveEvent(QEvent* /*event*/)
{
    emit pointedAt({});
}

std::optional<std::size_t> DemoStringBox::wordAt(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    const int slack = fontMetrics().averageCharWidth();
    if (!cursorRect(cursor).adjusted(-slack, 0, slack, 0).contains(point)) {
        return {};
    }
    // A demo without an error is ASCII, so its characters are its bytes.
    const auto offset = static_cast<std::size_t>(cursor.position());
    const auto word = std::ranges::lower_bound(m_demo.words, offset, {}, &Span::end);
    if (word == m_demo.words.end() || offset < word->begin) {
        return {};
    }
    return word - m_demo.words.begin();
}

void DemoStringBox::showPlayhead()
{
    const auto word = static_cast<std::size_t>(m_state.playhead.frame().value / framesPerWord);
    if (std::exchange(m_tinted, word) == word) {
        return;
    }
    if (word >= m_demo.words.size()) {
        highlight({});
        return;
    }
    QTextEdit::ExtraSelection tint{cursorOver(m_demo.words[word])};
    tint.format.setBackground(colours::faded(colours::path, 0.4F));
    highlight({tint});
    if (const QRect place = cursorRect(tint.cursor); !hasFocus() && !viewport()->rect().contains(place)) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + place.top() / std::max(place.height(), 1) - 1);
    }
}

} // namespace footwork::demo
