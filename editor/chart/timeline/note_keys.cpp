#include "editor/chart/timeline/note_keys.h"

#include "editor/chart/selection_edits.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace footwork {
namespace {

constexpr qsizetype digitCount = 10;

/// From 0 for the 1 key to 9 for the 0 key. The top row counts by position, since Shift and layouts change its symbols.
std::optional<std::size_t> digitOf(const QKeyEvent& event)
{
    static const QHash<QString, qsizetype> scanCodeOfOne{{"xcb", 10}, {"wayland", 10}, {"windows", 2}};
    const qsizetype one = scanCodeOfOne.value(QGuiApplication::platformName(), -digitCount);
    qsizetype digit = event.nativeScanCode() - one;
    if (digit < 0 || digit >= digitCount) {
        digit = event.key() < 128 ? QByteArrayView("1234567890!@#$%^&*()").indexOf(static_cast<char>(event.key())) : -1;
        const bool isShiftedDigit = one < 0 && event.modifiers().testFlag(Qt::ShiftModifier);
        if (digit < 0 || (digit >= digitCount && !isShiftedDigit)) {
            return std::nullopt;
        }
    }
    return static_cast<std::size_t>(digit % digitCount);
}

} // namespace

NoteKeys::NoteKeys(ChartState& state) : m_state(state)
{
    connect(&state.cursor, &Cursor::moved, this, &NoteKeys::followCursor);
}

bool NoteKeys::press(const QKeyEvent& event)
{
    const std::optional<std::size_t> digit = digitOf(event);
    if (!digit || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)) {
        return false;
    }
    ChartDocument& document = m_state.document;
    const std::size_t columns = document.notes().size();
    const std::size_t column = *digit + (event.modifiers().testFlag(Qt::AltModifier) ? columns / 2 : 0);
    if (event.isAutoRepeat() || column >= columns) {
        return true;
    }
    Cursor& cursor = m_state.cursor;
    if (!document.isLive(m_gesture)) {
        releaseAll();
    }
    const Row row = cursor.row();
    if (!cursor.isPlaying()) {
        cursor.moveTo(row);
    }
    // While playing, a second pass over a phrase must not wipe out the first.
    m_strokes.emplace_back(document.notes(), column, row, m_state.penFor(event.modifiers().testFlag(Qt::ShiftModifier)),
                           cursor.isPlaying() ? NoteStroke::OnNote::Replace : NoteStroke::OnNote::Erase);
    if (makeStrokes(document, m_strokes, m_gesture)) {
        m_held.push_back({*digit, m_strokes.size() - 1, cursor.time()});
    } else {
        m_strokes.pop_back();
    }
    return true;
}

bool NoteKeys::release(const QKeyEvent& event)
{
    const std::optional<std::size_t> digit = digitOf(event);
    if (digit && !event.isAutoRepeat()) {
        std::erase_if(m_held, [&](const HeldKey& key) { return key.digit == digit; });
        if (m_held.empty()) {
            releaseAll();
        }
    }
    return digit.has_value();
}

void NoteKeys::releaseAll()
{
    m_held.clear();
    m_strokes.clear();
    m_gesture = {};
}

void NoteKeys::followCursor()
{
    // While playing every key is down for a moment. Only one held longer than this draws a hold, and a loop's jump back
    // does not.
    constexpr Seconds longestTap{0.25};
    const Cursor& cursor = m_state.cursor;
    bool hasChanged = false;
    for (const HeldKey& key : m_held) {
        if (!cursor.isPlaying() || cursor.time() - key.pressedAt > longestTap) {
            hasChanged = m_strokes[key.stroke].moveTo(cursor.row()) || hasChanged;
        }
    }
    if (hasChanged && !makeStrokes(m_state.document, m_strokes, m_gesture)) {
        releaseAll();
    }
}

} // namespace footwork
