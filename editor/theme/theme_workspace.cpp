#include "editor/theme/theme_workspace.h"

#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/scene/production.h"
#include "editor/shell/playback/audio_output.h"
#include "editor/shell/samples.h"
#include "editor/theme/theme_editor.h"

#include <QFileDialog>

namespace footwork {

using namespace theme;

namespace {

/// A folder stands for its metrics, or else for the actors in it.
QString fileOf(const QString& path)
{
    for (const char* name : {"metrics.ini", "default.lua", "BGAnimation.ini"}) {
        if (const QFileInfoList found = QDir(path).entryInfoList({name}, QDir::Files); !found.isEmpty()) {
            return found.front().absoluteFilePath();
        }
    }
    return QFileInfo(metricsPathOf(path)).absoluteFilePath();
}

Dialect dialectOfLayers(const QString& path, const std::string& text, const ThemeMemory& memory)
{
    const std::shared_ptr<const Theme> host = themeAround(path);
    return host ? memory.dialect(host->file().path()).value_or(host->dialect()) : detectDialect(text, {});
}

} // namespace

ThemeWorkspace::ThemeWorkspace(const WorkspaceContext& context)
    : Workspace(context), m_memory(context.dataFolder + "/theme-choices.ini")
{
}

QStringList ThemeWorkspace::nameFilters() const
{
    return {Text::tr("Theme metrics and actors (%1)").arg("*.ini *.lua *.redir")};
}

bool ThemeWorkspace::canOpen(const QString& path) const
{
    const QFileInfo file(path);
    return file.isDir() || QStringList{"ini", "lua", "redir"}.contains(file.suffix().toLower());
}

std::unique_ptr<Editor> ThemeWorkspace::open(const QString& path, const QByteArray& encoding)
{
    const QString whole = fileOf(path);
    return openText(whole, readMetricsText(whole), encoding, false);
}

std::unique_ptr<Editor> ThemeWorkspace::openUnsaved(const QString& path, const Contents& contents)
{
    return contents.format == ThemeDocument::format ? openText(path, contents.bytes, contents.encoding, true) : nullptr;
}

std::unique_ptr<Editor> ThemeWorkspace::openText(const QString& path, std::string text, const QByteArray& encoding,
                                                 bool isNew)
{
    const ThemeDocument::Kind kind = ThemeDocument::kindOf(path);
    const bool isScratchPad =
        kind == ThemeDocument::Kind::Metrics && QDir::cleanPath(path) == QDir::cleanPath(scratchPadPath());
    const bool isTheme = kind == ThemeDocument::Kind::Metrics && !isScratchPad;
    std::optional<Dialect> dialect = kind == ThemeDocument::Kind::Lua ? Dialect::Sm5 : m_memory.dialect(path);
    if (!dialect && !isScratchPad) {
        const std::string meant = isUtf16(text) ? fromUtf16(text) : text;
        dialect = isTheme ? detectDialect(meant, path) : dialectOfLayers(path, meant, m_memory);
    }
    auto file = std::make_shared<const MetricsFile>(std::move(text), dialect.value_or(Dialect::Sm5),
                                                    isTheme ? path : QString());
    return std::make_unique<ThemeEditor>(std::make_unique<ThemeDocument>(path, std::move(file), encoding, isNew),
                                         m_memory, context());
}

std::vector<Starter> ThemeWorkspace::starters() const
{
    return {
        {Starter::Kind::Sample, "file.sampleTheme", Text::tr("Samp&le Theme"),
         Text::tr("A title screen to retime, move and recolour."), "element", "",
         [this](QWidget*) { return installSample("limelight", context().dataFolder) + "/metrics.ini"; }},
        {Starter::Kind::Sample, "file.scratchPad", Text::tr("Scratc&h Pad"),
         Text::tr("Try actor commands with no theme at all."), "pencil", "",
         [this](QWidget*) {
             installSample("scratch-pad", context().dataFolder);
             return scratchPadPath();
         }},
        {Starter::Kind::Open, "file.openTheme", Text::tr("Open Theme &Folder…"),
         Text::tr("For StepMania 3.9 or 5, OpenITG or ITGmania."), "folder", "",
         [](QWidget* parent) { return QFileDialog::getExistingDirectory(parent, Text::tr("Open Theme Folder")); }},
    };
}

QString ThemeWorkspace::scratchPadPath() const
{
    return sampleFolder("scratch-pad", context().dataFolder) + "/scratch-pad.ini";
}

} // namespace footwork
