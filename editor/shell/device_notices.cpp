#include "editor/shell/device_notices.h"

#include "editor/shell/controls/controller_feed.h"
#include "editor/shell/editor.h"
#include "editor/shell/preview_view.h"

namespace footwork {

void reportControllerLoss(Editor& editor, const ControllerFeed& controllers)
{
    auto follow = [&editor, &controllers, known = controllers.names()]() mutable {
        QStringList gone = std::exchange(known, controllers.names());
        for (const QString& name : known) {
            gone.removeOne(name);
        }
        if (gone.isEmpty()) {
            editor.notices().withdraw("controller");
        } else if (editor.isVisible()) {
            editor.notices().post(
                {"controller", Severity::Warning,
                 Editor::tr("The controller “%1” was unplugged. Plug it in again, or go on with the keyboard.")
                     .arg(gone.front())});
        }
    };
    QObject::connect(&controllers, &ControllerFeed::namesChanged, &editor.notices(), follow);
}

void reportPictureLoss(Editor& editor, const PreviewView& view)
{
    const auto follow = [&editor](const QString& failure) {
        if (failure.isEmpty()) {
            editor.notices().withdraw("picture");
        } else {
            // It may pass, since the view goes on saying why.
            editor.notices().mention("picture",
                                     Editor::tr("The preview cannot be drawn. You can still edit and save, and it "
                                                "returns as soon as OpenGL works."),
                                     Severity::Warning);
        }
    };
    // The view finds out while it paints.
    QObject::connect(&view, &PreviewView::failureChanged, &editor.notices(), follow, Qt::QueuedConnection);
}

} // namespace footwork
