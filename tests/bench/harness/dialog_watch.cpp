#include "tests/bench/harness/dialog_watch.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>
#include <QVariant>

namespace footwork::bench {
namespace {

/// A case answers the dialogs that it expects within milliseconds.
constexpr std::chrono::milliseconds grace(2000);

/// Of the first dialog that was closed.
QString& complaint()
{
    static QString text;
    return text;
}

/// A progress dialog closes by itself.
bool waitsForAnswer(const QObject& object)
{
    return object.inherits("QDialog") && !object.inherits("QProgressDialog") && object.property("modal").toBool();
}

QString textOf(const QObject& dialog)
{
    QStringList parts{QString(dialog.metaObject()->className())};
    for (const char* name : {"windowTitle", "text", "informativeText", "labelText"}) {
        parts += dialog.property(name).toString().simplified();
    }
    parts.removeAll(QString());
    return parts.join(": ");
}

void closeIfOpen(QObject* dialog)
{
    if (!dialog || !dialog->property("visible").toBool()) {
        return;
    }
    if (complaint().isEmpty()) {
        complaint() = "Unexpected " + textOf(*dialog);
    }
    QMetaObject::invokeMethod(dialog, "reject");
}

} // namespace

DialogWatch::DialogWatch()
{
    complaint().clear();
    QCoreApplication::instance()->installEventFilter(this);
}

void DialogWatch::check()
{
    if (!complaint().isEmpty()) {
        throw UnexpectedDialog(complaint().toStdString());
    }
}

bool DialogWatch::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show && waitsForAnswer(*watched)) {
        QTimer::singleShot(grace, this, [dialog = QPointer<QObject>(watched)] { closeIfOpen(dialog); });
    }
    return false;
}

} // namespace footwork::bench
