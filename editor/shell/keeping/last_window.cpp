#include "editor/shell/keeping/last_window.h"

#include "editor/shell/main_window.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace footwork {
namespace {

const Setting<QByteArray> geometry{"window/geometry", {}};
const Setting<QStringList> openFiles{"files/open", {}};
const Setting<QString> frontFile{"files/front", {}};
/// By path, the chart and beat, line or level that was being worked on.
const Setting<QByteArray> places{"files/places", {}};

QByteArray placesIn(const MainWindow& window)
{
    QJsonObject byPath;
    for (Editor* editor : window.editors()) {
        // The work in hand of a modified document is being discarded with its edits.
        if (const Document& document = editor->document(); !document.isNew() && !document.isModified()) {
            byPath[document.path()] = editor->workInHand();
        }
    }
    return QJsonDocument(byPath).toJson(QJsonDocument::Compact);
}

void returnToPlaces(const MainWindow& window, const QByteArray& stored)
{
    const QJsonObject byPath = QJsonDocument::fromJson(stored).object();
    for (Editor* editor : window.editors()) {
        // A recovered document has a later place of its own.
        if (const Document& document = editor->document(); !document.isModified() && byPath.contains(document.path())) {
            editor->takeUp(byPath[document.path()].toObject());
        }
    }
}

} // namespace

void rememberWindow(const MainWindow& window, Settings& settings)
{
    rememberFiles(window, settings);
    settings.set(geometry, window.saveGeometry());
    settings.set(places, placesIn(window));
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
    returnToPlaces(window, settings.get(places));
}

} // namespace footwork
