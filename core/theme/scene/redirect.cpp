#include "core/theme/scene/redirect.h"

#include "core/text/text.h"
#include "core/theme/assets/asset_folders.h"

#include <QDir>

namespace footwork::theme {
namespace {

FoundFile targetOf(ArtFinder& finder, AssetKind kind, const QString& folder, const QString& name)
{
    const FoundFile named = finder.findNamed(kind, name);
    // A script that loads a redirect follows it from the redirect's own folder.
    return named.path.isEmpty() && !name.isEmpty() ? finder.files().resolve(folder, name) : named;
}

} // namespace

void addRedirect(Troupe& troupe, const QString& path, const Slot& slot)
{
    ArtFinder& finder = troupe.finder();
    const QString folder = QFileInfo(path).canonicalPath();
    const AssetKind kind =
        assetKindAt(QDir(finder.files().folders().value(0)).relativeFilePath(folder)).value_or(AssetKind::Other);
    const QString name = QString::fromStdString(troupe.read(path)).section('\n', 0, 0).trimmed();
    const QString target = targetOf(finder, kind, folder, name).path;
    if (target.isEmpty()) {
        throw Failure(Diagnostic{Severity::Warning, "dangling-redirect",
                                 Text::tr("The name “%1” leads to no file.").arg(name.left(200)), path, 1, 1});
    }
    if (kind == AssetKind::Font) {
        troupe.addStill({name, "BitmapText", slot.parent, {}, path, 1, {}, finder.text(name, target)});
    } else if (kind == AssetKind::Sound) {
        troupe.addStill(
            {name, "Sound", slot.parent, {}, path, 1, {}, ArtFinder::box(name, Text::tr("It is a sound."))});
    } else {
        troupe.addFile(target, slot);
    }
    // A picture or a text has no place of its own, and would hang off the corner.
    if (troupe.size() > 0 && !holdsActors(target)) {
        const QSizeF screen = troupe.production().screen;
        troupe.roles().back()->actor.queue.current().position = {screen.width() / 2, screen.height() / 2, 0};
    }
}

} // namespace footwork::theme
