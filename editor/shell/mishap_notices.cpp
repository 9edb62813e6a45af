#include "editor/shell/mishap_notices.h"

#include <QStatusBar>

namespace footwork {

void showMishaps(const Application& application, MainWindow& window)
{
    const auto show = [&window](const QString& message) {
        Editor* editor = window.currentEditor();
        // Posting makes the views paint, which may be what fails, so each message is posted once.
        if (const QString id = "mishap " + message; editor && !editor->notices().findChild<QWidget*>(id)) {
            editor->notices().post({id, Severity::Error, Application::tr("%1 Your work is still here.").arg(message)});
        } else if (!editor) {
            window.statusBar()->showMessage(message, 10'000);
        }
    };
    QObject::connect(&application, &Application::mishapOccurred, &window, show, Qt::QueuedConnection);
}

} // namespace footwork
