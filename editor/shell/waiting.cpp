#include "editor/shell/waiting.h"

#include "core/text/text.h"
#include "editor/shell/appearance.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace footwork {

void waitFor(QWidget* parent, const QString& text, const std::function<void(Progress&)>& job)
{
    using namespace std::chrono_literals;
    Progress progress;
    std::future<void> result = std::async(std::launch::async, job, std::ref(progress));
    const auto isDone = [&](std::chrono::milliseconds patience) {
        return result.wait_for(patience) == std::future_status::ready;
    };
    if (!isDone(30ms)) {
        QProgressDialog dialog({}, Text::tr("Cancel"), 0, 100, parent);
        dialog.setLabel(plainLabel(text));
        dialog.setWindowTitle("Footwork");
        dialog.setModal(true);
        dialog.setMinimumDuration(500);
        dialog.setValue(0);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });
        QTimer wakeUp;
        wakeUp.start(10ms);
        for (QEventLoop loop; !isDone(0ms);) {
            if (dialog.isVisible()) {
                dialog.setValue(std::min(99, qRound(progress.fraction() * 100)));
            }
            loop.processEvents(QEventLoop::WaitForMoreEvents |
                               (dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents));
        }
    }
    result.get();
}

} // namespace footwork
