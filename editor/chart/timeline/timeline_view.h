#pragma once

#include "editor/chart/sync/sound_painter.h"
#include "editor/chart/timeline/chip_editor.h"
#include "editor/chart/timeline/note_keys.h"
#include "editor/chart/timeline/note_painter.h"
#include "editor/chart/timeline/pointer_tool.h"
#include "editor/chart/timeline/viewport.h"
#include "editor/timeline/wheel_notches.h"
#include "preview/chart/foot_art.h"

#include <QTimer>

namespace footwork {

/// The note field over the waveform, with the lanes beside it. It draws the scene and hands input to the tools.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    explicit TimelineView(ChartState& state);

    Viewport& viewport() { return m_viewport; }
    NoteKeys& noteKeys() { return m_noteKeys; }
    NotePainter& notePainter() { return m_notePainter; }
    Scene scene() const;
    /// Whether a note key is held, or a drag under way.
    bool isInGesture() const { return m_noteKeys.isDrawing() || m_pointer.drag(); }

    /// Painted over the lanes' grounds, and under their segments.
    void setLaneUnderlay(std::function<void(QPainter&, const Scene&)> paint) { m_laneUnderlay = std::move(paint); }

    /// Adds a segment, or takes the one that is there, and opens its value for typing.
    void placeAndEdit(SegmentKind kind, Row row);
    void editSelectedSegment(std::optional<Gesture> placing = {});
    /// Cancels a drag, or else clears the selection.
    void escape();

signals:
    /// The user has clicked or placed a segment, and may want to see its fields.
    void segmentChosen();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool startsTyping(const QKeyEvent& event) const;
    QAction* moveWhileDrawing(const QKeyEvent& event) const;
    void scrollAtEdge();
    void showPointerShape(const Hit& hit);
    void paintHover(QPainter& painter, const Scene& scene, const Hit& hit);
    void paintHint(QPainter& painter, const Scene& scene) const;

    ChartState& m_state;
    Viewport m_viewport;
    SoundPainter m_soundPainter{this};
    NotePainter m_notePainter;
    FootMarkArt m_footMarks;
    NoteKeys m_noteKeys;
    PointerTool m_pointer;
    ChipEditor* m_chipEditor;
    std::optional<QPointF> m_pointerPosition;
    std::function<void(QPainter&, const Scene&)> m_laneUnderlay;
    QTimer m_edgeScroll;
    WheelNotches m_wheel;
    /// While the pointer is over the lanes they keep their widths, so that the next click lands where it was aimed.
    std::optional<LanesInUse> m_heldLanes;
    /// Set by a click on a segment: typing then changes its value, and places no notes.
    bool m_typesIntoSegment = false;
};

} // namespace footwork
