#include "editor/demo/demo_workspace.h"

#include "core/demo/edits/level_writer.h"
#include "core/demo/libtas.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "editor/demo/demo_editor.h"
#include "editor/demo/exchange.h"
#include "editor/shell/playback/audio_output.h"
#include "editor/shell/samples.h"

#include <QDir>
#include <QRegularExpression>

namespace footwork {

using namespace demo;

namespace {

std::unique_ptr<DemoDocument> loadDocument(const QString& path, const QString& dataFolder)
{
    const QFileInfo file(path);
    std::string bytes = readFile(path);
    if (file.suffix().toLower() == "ltm") {
        return std::make_unique<DemoDocument>(file.dir().filePath(file.completeBaseName() + ".txt"),
                                              writeDemo(readLibtas(bytes)), true);
    }
    if (isStaged(dataFolder, path)) {
        QFile::remove(path);
        return std::make_unique<DemoDocument>(QDir::home().filePath(file.fileName()), std::move(bytes), true);
    }
    return std::make_unique<DemoDocument>(path, std::move(bytes), false);
}

} // namespace

QStringList DemoWorkspace::nameFilters() const
{
    return {Text::tr("N levels, demos and libTAS movies (%1)").arg("*.txt *.ltm")};
}

bool DemoWorkspace::canOpen(const QString& path) const
{
    if (const QString suffix = QFileInfo(path).suffix().toLower(); suffix == "txt" || suffix == "ltm") {
        return true;
    }
    // These have no suffix of their own: a list, a record, a demo or a level.
    static const QRegularExpression start(R"(&userdata=|^\s*(\$[^#]*#[^#]*#[^#]*#|\d+:\s*\d|[0-Q]{713}))");
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           start.match(QString::fromLatin1(file.read(8192))).hasMatch();
}

std::unique_ptr<Editor> DemoWorkspace::open(const QString& path, const QByteArray& /*encoding*/)
{
    return std::make_unique<DemoEditor>(loadDocument(path, context().dataFolder), context());
}

std::unique_ptr<Editor> DemoWorkspace::openUnsaved(const QString& path, const Contents& contents)
{
    return contents.format == DemoDocument::format
               ? std::make_unique<DemoEditor>(std::make_unique<DemoDocument>(path, contents.bytes, true), context())
               : nullptr;
}

std::vector<Starter> DemoWorkspace::starters() const
{
    return {
        {Starter::Kind::Sample, "file.sampleLevels", Text::tr("Sample N Le&vels"),
         Text::tr("Three levels to watch, play and beat."), "ninja", "",
         [this](QWidget*) { return installSample("levels", context().dataFolder) + "/userlevels.txt"; }},
        {Starter::Kind::New, "file.newLevel", Text::tr("New N Level"),
         Text::tr("Build a level, and test it as you go."), "bricks", "",
         [this](QWidget*) {
             const QString name = "New level";
             return stageText(context().dataFolder, name,
                              withRecordAdded(listMarker, name.toStdString(), blankLevel()));
         }},
        {Starter::Kind::New, "file.pasteLevel", Text::tr("Paste N Level"),
         Text::tr("A level, demo or record from the clipboard."), "paste", "",
         [this](QWidget*) { return stageClipboard(context().dataFolder); }},
        {Starter::Kind::New, "file.newDemo", Text::tr("New N &Demo"),
         Text::tr("Record or paint keys, even with no level."), "record", "",
         [this](QWidget*) { return stageText(context().dataFolder, "New demo", writeDemo({})); }},
    };
}

} // namespace footwork
