#include "editor/demo/building/level_clipboard.h"

#include "core/demo/edits/level_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QDataStream>
#include <QMimeData>

namespace footwork::demo {
namespace {

/// The selected cells, and then a level whose first object is a ninja that is no part of the clip.
constexpr const char* clipType = "application/x-footwork-level-clip";

} // namespace

void copyToClipboard(const LevelClip& clip)
{
    const std::string blank = blankLevel();
    const LevelText read = readLevel(blank);
    Level level = clip.level;
    level.objects.insert(level.objects.begin(), {ObjectType::Ninja});
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << clip.selection.cells << QByteArray::fromStdString(writeLevel(blank, read, level));
    auto* data = new QMimeData;
    data->setData(clipType, bytes);
    QApplication::clipboard()->setMimeData(data);
}

std::optional<LevelClip> clipOnClipboard()
{
    const QMimeData* data = QApplication::clipboard()->mimeData();
    QRect cells;
    QByteArray text;
    QDataStream stream(data ? data->data(clipType) : QByteArray());
    stream >> cells >> text;
    const std::optional<Level> level = readLevel(text.toStdString()).level;
    if (!level) {
        return {};
    }
    return clipOf(*level, {wholeLevel(*level).parts, cells & innerCells});
}

} // namespace footwork::demo
