#pragma once

#include "editor/demo/demo_state.h"
#include "editor/demo/panels/source_box.h"

namespace footwork::demo {

/// The demo string. It tints the number at the playhead, and explains the one under the pointer.
class DemoStringBox : public SourceBox {
    Q_OBJECT

public:
    explicit DemoStringBox(DemoState& state);

signals:
    /// Empty when the pointer is on no number.
    void pointedAt(footwork::Range<footwork::demo::Frame> frames);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<std::size_t> wordAt(QPoint point) const;
    void showPlayhead();

    DemoState& m_state;
    DemoText m_demo; ///< As read from the box.
    std::optional<std::size_t> m_tinted;
};

} // namespace footwork::demo
