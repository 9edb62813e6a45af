#include "editor/theme/code/sliced_work.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace footwork {

SlicedWork::SlicedWork()
{
    connect(&m_next, &QTimer::timeout, this, &SlicedWork::doSlice);
}

void SlicedWork::start(std::function<bool()> slice, std::function<void()> end)
{
    m_slice = std::move(slice);
    m_end = std::move(end);
    m_next.start();
    QCoreApplication::instance()->installEventFilter(this);
}

void SlicedWork::finish()
{
    while (m_next.isActive()) {
        doSlice();
    }
}

bool SlicedWork::eventFilter(QObject* /*watched*/, QEvent* event)
{
    constexpr std::array inputs{QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::InputMethod,
                                QEvent::MouseButtonPress, QEvent::ContextMenu};
    if (std::ranges::count(inputs, event->type()) > 0) {
        finish();
    }
    return false;
}

void SlicedWork::doSlice()
{
    if (m_slice()) {
        m_next.stop();
        QCoreApplication::instance()->removeEventFilter(this);
        m_slice = {};
        std::exchange(m_end, {})();
    }
}

} // namespace footwork
