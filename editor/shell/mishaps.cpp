#include "editor/shell/mishaps.h"

#include <QException>

namespace footwork {
namespace {

Diagnostic unexpected(const QString& what)
{
    return {
        Severity::Error, "internal-error",
        Application::tr("Something went wrong inside Footwork (%1), and the last step was not finished.").arg(what)};
}

Diagnostic describe(const std::exception_ptr& exception)
{
    try {
        if (exception) {
            std::rethrow_exception(exception);
        }
    } catch (const Failure& failure) {
        return failure.diagnostic();
    } catch (const QUnhandledException& wrapper) {
        return describe(wrapper.exception());
    } catch (const std::bad_alloc&) {
        return {Severity::Error, "out-of-memory", Application::tr("There was not enough memory to finish that.")};
    } catch (const std::exception& error) {
        return unexpected(QString::fromLocal8Bit(error.what()));
    } catch (...) {
        return unexpected(Application::tr("an unknown error"));
    }
    return unexpected(Application::tr("an unknown error"));
}

} // namespace

Diagnostic describeCaught()
{
    return describe(std::current_exception());
}

void reportMishap(const Diagnostic& cause)
{
    qWarning("Mishap: %s", qUtf8Printable(cause.message));
    if (auto* application = qobject_cast<Application*>(QCoreApplication::instance())) {
        emit application->mishapOccurred(cause.message);
    }
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    bool isHandled = true;
    if (!survive([&] { isHandled = QApplication::notify(receiver, event); })) {
        // A window must not close because asking about its unsaved work failed.
        event->ignore();
    }
    return isHandled;
}

} // namespace footwork
