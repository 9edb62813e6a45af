#include "editor/chart/backgrounds/placing.h"

#include "core/chart/backgrounds/catalogue.h"
#include "core/chart/backgrounds/change_edits.h"
#include "core/chart/segment_kinds.h"
#include "core/text/text.h"
#include "editor/chart/backgrounds/background_settings.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/song_folder.h"
#include "editor/shell/dialogs.h"

#include <QDropEvent>
#include <QMimeData>

namespace footwork {
namespace {

QStringList pathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && canBeBackground(QFileInfo(url.toLocalFile()))) {
            paths += QDir::cleanPath(url.toLocalFile());
        }
    }
    return paths;
}

bool mayCopy(const QStringList& paths, QWidget* parent)
{
    const QString question =
        paths.size() == 1 ? Text::tr("Copy %1 into the song’s folder?").arg(QFileInfo(paths.front()).fileName())
                          : Text::tr("Copy %n files into the song’s folder?", nullptr, static_cast<int>(paths.size()));
    return ask(parent, question,
               Text::tr("The game does not look for backgrounds in %1.").arg(QFileInfo(paths.front()).path()),
               {Text::tr("&Copy")})
        .has_value();
}

} // namespace

void placeBackgrounds(ChartState& state, SegmentKind layer, Row row, const QStringList& names)
{
    const ChartDocument& document = state.document;
    Excerpt added;
    for (Row next = row; const QString& name : names) {
        added.segments[layer].push_back(
            changeShowing(name, document.storedBeat(toBeat(next), layer), document.song(), layer));
        next += document.timing().bars().at(next).rows.length();
    }
    if (!names.isEmpty()) {
        exchangeItems(state, {Text::tr("Add %1").arg(infoOf(layer).name), row}, {}, added);
    }
}

void placeBackgroundFiles(ChartState& state, SegmentKind layer, Row row, const QStringList& paths, QWidget* parent)
{
    const QString folder = folderOf(state.document);
    const BackgroundFinder finder(backgroundSearchIn(state.settings, folder));
    QStringList strangers = paths;
    strangers.removeIf([&](const QString& path) { return finder.nameOf(path, layer).has_value(); });
    if (!strangers.isEmpty() && !mayCopy(strangers, parent)) {
        return;
    }
    QStringList names;
    for (const QString& path : paths) {
        names +=
            strangers.contains(path) ? copyIntoFolder(parent, path, folder) : finder.nameOf(path, layer).value_or("");
    }
    names.removeAll(QString());
    placeBackgrounds(state, layer, row, names);
}

BackgroundDrops::BackgroundDrops(ChartState& state, TimelineView& timeline) : m_state(state), m_timeline(timeline)
{
    timeline.setAcceptDrops(true);
    timeline.installEventFilter(this);
}

void BackgroundDrops::paint(QPainter& painter, const Scene& scene) const
{
    if (m_landing) {
        const FieldLayout::Lane& lane = scene.layout.lanes[m_landing->layer];
        const double y = scene.axis.yOf(m_landing->row);
        const QColor colour = colourOf(m_landing->layer);
        const int left = scene.layout.field.left();
        painter.fillRect(scene.band(left, lane.left - left, y - 1, y + 1), colour);
        painter.fillRect(scene.band(lane.left, lane.width, y - 8, y + 9), colour);
    }
}

bool BackgroundDrops::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragEnter) {
        const auto& enter = *static_cast<QDropEvent*>(event);
        if (enter.mimeData()->hasFormat(backgroundNameType) || !pathsIn(*enter.mimeData()).isEmpty()) {
            m_landing = landingOf(enter);
        }
    }
    if (!m_landing || type < QEvent::DragEnter || type > QEvent::Drop) {
        return false;
    }
    m_landing.reset();
    m_timeline.update();
    if (type != QEvent::DragLeave) {
        auto& drag = *static_cast<QDropEvent*>(event);
        // A move would have the file manager delete the original.
        drag.setDropAction(Qt::CopyAction);
        drag.accept();
        if (type == QEvent::Drop) {
            drop(drag);
        } else {
            m_landing = landingOf(drag);
        }
    }
    return true;
}

BackgroundDrops::Landing BackgroundDrops::landingOf(const QDropEvent& event) const
{
    const Scene scene = m_timeline.scene();
    const SegmentKind lane = scene.layout.laneAt(event.position().x()).value_or(SegmentKind::Background);
    return {isTiming(lane) ? SegmentKind::Background : lane,
            m_state.cursor.snap().nearest(scene.axis.beatAt(event.position().y()))};
}

void BackgroundDrops::drop(const QDropEvent& event)
{
    const QString name = QString::fromUtf8(event.mimeData()->data(backgroundNameType));
    // The program that the drag came from waits until this returns, so any question is asked afterwards.
    QTimer::singleShot(0, this, [this, name, paths = pathsIn(*event.mimeData()), landing = landingOf(event)] {
        if (name.isEmpty()) {
            placeBackgroundFiles(m_state, landing.layer, landing.row, paths, &m_timeline);
        } else {
            placeBackgrounds(m_state, landing.layer, landing.row, {name});
        }
        m_timeline.setFocus();
        emit m_timeline.segmentChosen();
    });
}

} // namespace footwork
