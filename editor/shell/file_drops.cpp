#include "editor/shell/file_drops.h"

#include <QDockWidget>
#include <QMimeData>
#include <QPlainTextEdit>

namespace footwork {
namespace {

class FileDrops : public QObject {
public:
    explicit FileDrops(QWidget& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
            return false;
        }
        auto& drag = *static_cast<QDropEvent*>(event);
        if (!std::ranges::any_of(drag.mimeData()->urls(), &QUrl::isLocalFile)) {
            return false;
        }
        if (watched == &m_window) {
            // A move would have the file manager delete the original.
            drag.setDropAction(Qt::CopyAction);
            drag.accept();
        } else if (const auto* widget = qobject_cast<QWidget*>(watched); widget && yieldsFiles(*widget)) {
            drag.setDropAction(Qt::CopyAction);
            drag.accept();
            // Not sent, since the application would route it back to the widget under the pointer.
            static_cast<QObject&>(m_window).event(event);
            return true;
        }
        return false;
    }

private:
    bool yieldsFiles(const QWidget& widget) const
    {
        const bool isOurs = widget.window() == &m_window || qobject_cast<QDockWidget*>(widget.window());
        return isOurs &&
               (qobject_cast<const QLineEdit*>(&widget) || qobject_cast<const QDockWidget*>(&widget) ||
                qobject_cast<const QPlainTextEdit*>(&widget) || qobject_cast<QPlainTextEdit*>(widget.parent()));
    }

    QWidget& m_window;
};

} // namespace

void takeAllFileDrops(QWidget& window)
{
    window.setAcceptDrops(true);
    qApp->installEventFilter(new FileDrops(window));
}

} // namespace footwork
