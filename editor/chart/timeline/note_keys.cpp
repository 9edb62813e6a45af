#include "editor/chart/timeline/note_keys.h"

#include "editor/chart/chart_settings.h"
#include "editor/chart/selection_edits.h"
#include "editor/shell/keys/presets.h"

#include <QAction>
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

bool NoteKeys::claims(const QKeyEvent& event) const
{
    return (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier && keyOf(event);
}

void NoteKeys::tap(std::size_t column)
{
    beginStroke(column, column, false);
    endStroke(column);
}

bool NoteKeys::press(const QKeyEvent& event)
{
    const std::optional<std::size_t> key = keyOf(event);
    if (!key || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)) {
        return false;
    }
    const std::size_t columns = m_state.document.notes().size();
    const std::size_t column = *key + (event.modifiers().testFlag(Qt::AltModifier) ? columns / 2 : 0);
    if (!event.isAutoRepeat() && column < columns) {
        beginStroke(*key, column, event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

bool NoteKeys::release(const QKeyEvent& event)
{
    const std::optional<std::size_t> key = keyOf(event);
    if (key && !event.isAutoRepeat()) {
        endStroke(*key);
    }
    return key.has_value();
}

void NoteKeys::releaseAll()
{
    m_held.clear();
    m_strokes.clear();
    m_gesture = {};
}

std::optional<std::size_t> NoteKeys::keyOf(const QKeyEvent& event) const
{
    const std::optional<std::size_t> digit = digitOf(event);
    const QKeySequence pressed(digit ? Qt::Key_0 + static_cast<int>((*digit + 1) % digitCount) : event.key());
    const auto found = std::ranges::find_if(
        m_columnActions, [&](const QAction* action) { return action->shortcuts().contains(pressed); });
    return found == m_columnActions.end() ? std::nullopt
                                          : std::optional(static_cast<std::size_t>(found - m_columnActions.begin()));
}

void NoteKeys::beginStroke(std::size_t key, std::size_t column, bool isShifted)
{
    ChartDocument& document = m_state.document;
    Cursor& cursor = m_state.cursor;
    if (!document.isLive(m_gesture)) {
        releaseAll();
    }
    const Row row = cursor.row();
    if (!cursor.isPlaying()) {
        cursor.moveTo(row);
    }
    m_firstRow = m_held.empty() ? row : m_firstRow;
    const Pen pen = m_state.penFor(isShifted && !chosenKeyPreset(m_state.settings).shiftDrawsRolls);
    // While playing, a second pass over a phrase must not wipe out the first.
    m_strokes.emplace_back(document.notes(), column, row, pen,
                           cursor.isPlaying() ? NoteStroke::OnNote::Replace : NoteStroke::OnNote::Erase);
    if (makeStrokes(document, m_strokes, m_gesture)) {
        m_held.push_back({key, m_strokes.size() - 1, cursor.time()});
    } else {
        m_strokes.pop_back();
    }
}

void NoteKeys::endStroke(std::size_t key)
{
    const bool wasHeld = std::erase_if(m_held, [&](const HeldKey& held) { return held.key == key; }) > 0;
    if (!m_held.empty()) {
        return;
    }
    releaseAll();
    // After a hold the cursor is on its tail, where the next note is likely to go.
    Cursor& cursor = m_state.cursor;
    if (wasHeld && m_state.settings.get(settings::autoAdvance) && !cursor.isPlaying() && cursor.row() == m_firstRow) {
        cursor.stepLines(1);
    }
}

void NoteKeys::followCursor()
{
    if (m_held.empty()) {
        return;
    }
    const bool drawsRolls = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) &&
                            chosenKeyPreset(m_state.settings).shiftDrawsRolls;
    const Cursor& cursor = m_state.cursor;
    bool hasChanged = false;
    for (const HeldKey& key : m_held) {
        // A loop's jump back draws no hold.
        if (!cursor.isPlaying() || cursor.time() - key.pressedAt > longestTap) {
            if (drawsRolls) {
                m_strokes[key.stroke].drawRoll();
            }
            hasChanged = m_strokes[key.stroke].moveTo(cursor.row()) || hasChanged;
        }
    }
    if (hasChanged && !makeStrokes(m_state.document, m_strokes, m_gesture)) {
        releaseAll();
    }
}

} // namespace footwork
