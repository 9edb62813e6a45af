#pragma once

#include <QTimer>

#include <functional>

namespace footwork {

/// Work that only the GUI thread can do, and that is too long for one go. It is done in slices between events. A key or
/// a click waits for the rest, so that the user never acts on what is half done.
class SlicedWork : public QObject {
public:
    SlicedWork();

    /// Calls `slice` until it gives true, and then `end`. Earlier work must be finished.
    void start(std::function<bool()> slice, std::function<void()> end);
    /// Does what is left at once.
    void finish();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void doSlice();

    std::function<bool()> m_slice;
    std::function<void()> m_end;
    QTimer m_next;
};

} // namespace footwork
