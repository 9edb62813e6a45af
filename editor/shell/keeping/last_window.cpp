#include "editor/shell/keeping/last_window.h"

#include "editor/shell/main_window.h"

#include <QFileInfo>

namespace footwork {
namespace {

const Setting<QByteArray> geometry{"window/geometry", {}};
const Setting<QStringList> openFiles{"files/open", {}};
const Setting<QString> frontFile{"files/front", {}};

} // namespace

void rememberWindow(const MainWindow& window, Settings& settings)
{
    rememberFiles(window, settings);
    settings.set(geometry, window.saveGeometry());
    settings.set(frontFile, window.currentEditor() ? window.currentEditor()->document().path() : QString());
}

void rememberFiles(const MainWindow& window, Settings& settings)
{
    QStringList files;
    for (Editor* editor : window.editors()) {
        if (!editor->document().isNew()) {
            files += editor->document().path();
        }
    }
    settings.set(openFiles, files);
}

void placeAsRemembered(MainWindow& window, const Settings& settings)
{
    window.restoreGeometry(settings.get(geometry));
}

void reopenRememberedFiles(MainWindow& window, Settings& settings)
{
    QStringList files = settings.get(settings::reopensFiles) ? settings.get(openFiles) : QStringList();
    if (const QString front = settings.get(frontFile); files.contains(front)) {
        files += front;
    }
    for (const QString& file : files) {
        if (QFileInfo::exists(file)) {
            window.open(file);
        }
    }
}

} // namespace footwork
