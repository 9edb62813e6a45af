#include "editor/pack/pack_workspace.h"

#include "core/chart/pack/pack_listing.h"
#include "core/text/text.h"
#include "editor/pack/pack_editor.h"

#include <QFileDialog>

namespace footwork {

QStringList PackWorkspace::nameFilters() const
{
    return {Text::tr("Packs (%1)").arg("Pack.ini")};
}

bool PackWorkspace::canOpen(const QString& path) const
{
    const QFileInfo file(path);
    if (!file.isDir()) {
        return file.isFile() && file.fileName().compare("Pack.ini", Qt::CaseInsensitive) == 0;
    }
    // A theme may have simfiles of its own.
    return QDir(path).entryList({"metrics.ini"}, QDir::Files).isEmpty() && looksLikePack(path);
}

std::unique_ptr<Editor> PackWorkspace::open(const QString& path, const QByteArray& /*encoding*/)
{
    const QFileInfo file(path);
    return std::make_unique<PackEditor>(QDir::cleanPath(file.isDir() ? file.absoluteFilePath() : file.absolutePath()),
                                        context());
}

std::unique_ptr<Editor> PackWorkspace::openUnsaved(const QString& path, const Contents& contents)
{
    return contents.format == PackDocument::format ? std::make_unique<PackEditor>(path, context()) : nullptr;
}

std::vector<Starter> PackWorkspace::starters() const
{
    const auto choose = [](QWidget* parent) {
        QString folder = QFileDialog::getExistingDirectory(parent, Text::tr("Open Pack"));
        if (!folder.isEmpty() && !looksLikePack(folder)) {
            throw Failure("no-songs", Text::tr("The folder has no songs. A pack has a folder for each."), folder);
        }
        return folder;
    };
    return {{Starter::Kind::Open, "file.openPack", Text::tr("Open Pac&k…"),
             Text::tr("Check, tag and zip a folder of songs."), "pack", "Ctrl+Alt+O", choose}};
}

} // namespace footwork
