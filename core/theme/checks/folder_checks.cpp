#include "core/theme/checks/folder_checks.h"

#include "core/text/bounds.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/theme/assets/art_finder.h"
#include "core/theme/assets/asset_folders.h"
#include "core/theme/checks/fallback_checks.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/checks/slips.h"
#include "core/theme/commands/script.h"
#include "core/theme/lua/lua_error.h"
#include "core/theme/review.h"

#include <QDirIterator>

namespace footwork::theme {
namespace {

class FolderCheck {
public:
    explicit FolderCheck(const Theme& theme) : m_theme(theme), m_finder(&theme, theme.dialect(), m_assets) {}

    std::vector<Diagnostic> problemsOf(const QFileInfo& file, const QString& relativePath)
    {
        const QString path = file.filePath();
        const std::string bytes = readFileUpTo(path, largestSourceMegabytes);
        std::vector<Diagnostic> problems = formProblems(path, bytes, m_theme.dialect());
        if (!isUtf16(bytes)) {
            std::ranges::move(contentProblems(file, relativePath, bytes), std::back_inserter(problems));
        }
        // A fix is made in the file's own tab.
        for (Diagnostic& problem : problems) {
            problem.fix.reset();
            problem.file = path;
        }
        return problems;
    }

private:
    std::vector<Diagnostic> contentProblems(const QFileInfo& file, const QString& relativePath,
                                            const std::string& bytes)
    {
        if (file.fileName().compare("BGAnimation.ini", Qt::CaseInsensitive) == 0) {
            return animationProblems(bytes);
        }
        const QString suffix = file.suffix().toLower();
        if (suffix == "lua") {
            return luaProblems(file.filePath(), bytes);
        }
        return suffix == "redir" ? redirectProblems(file, relativePath) : std::vector<Diagnostic>();
    }

    std::vector<Diagnostic> animationProblems(const std::string& bytes)
    {
        // With no path it has no fallbacks.
        const Theme layers(std::make_shared<MetricsFile>(bytes, m_theme.dialect()));
        std::vector<Diagnostic> problems;
        for (Finding& finding : m_reviewer.reviewAnimation(layers)) {
            problems.push_back(std::move(finding.diagnostic));
        }
        return problems;
    }

    std::vector<Diagnostic> luaProblems(const QString& path, const std::string& bytes) const
    {
        if (m_theme.dialect() == Dialect::Sm39) {
            return {};
        }
        const Script script = Script::ofFile(bytes);
        const std::optional<std::string> error = Sandbox(Sandbox::Size::Theme).load(script.lua(), "file");
        if (!error) {
            ProblemLog log(bytes);
            for (const std::size_t comma : decimalCommasIn(script)) {
                // The script's text has a `%` in front.
                log.add(Severity::Warning, "decimal-comma", std::string_view(bytes).substr(comma - 1),
                        describeDecimalComma());
            }
            return log.finish();
        }
        const LuaError read(QString::fromStdString(*error));
        return {{Severity::Error, "lua-error", Text::tr("Lua: %1.").arg(read.message), path,
                 std::max(script.lineAt(read.line).inText, 1), 1}};
    }

    std::vector<Diagnostic> redirectProblems(const QFileInfo& file, const QString& relativePath) const
    {
        const std::optional<AssetKind> kind = assetKindAt(relativePath);
        if (!kind) {
            return {};
        }
        // A script that loads a redirect follows it from the redirect's own folder.
        const FoundFile found = m_finder.find(*kind, {}, relativePath.section('/', 1));
        if (!found.path.isEmpty() || found.problem.isEmpty() ||
            !m_finder.files().resolve(file.canonicalPath(), file.fileName()).path.isEmpty()) {
            return {};
        }
        return {{isComplete(m_theme) ? Severity::Warning : Severity::Note, "dangling-redirect", found.problem,
                 file.filePath(), 1, 1}};
    }

    const Theme& m_theme;
    AssetCache m_assets;
    ArtFinder m_finder;
    Reviewer m_reviewer;
};

} // namespace

std::vector<Diagnostic> folderProblems(const Theme& theme, const Progress& progress)
{
    const QString& folder = theme.layers().front().folder;
    QStringList paths;
    if (!folder.isEmpty()) {
        for (QDirIterator files(folder, {"*.redir", "*.lua", "*.sprite", "*.ini"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            progress.throwIfCancelled();
            paths += files.next();
        }
    }
    paths.removeIf([](const QString& path) { return !hasKnownForm(path); });
    paths.sort();
    FolderCheck check(theme);
    std::vector<Diagnostic> problems;
    for (const QString& path : paths) {
        progress.throwIfCancelled();
        try {
            std::ranges::move(check.problemsOf(QFileInfo(path), QDir(folder).relativeFilePath(path)),
                              std::back_inserter(problems));
        } catch (const Failure& failure) {
            problems.push_back(failure.diagnostic());
        }
    }
    return problems;
}

} // namespace footwork::theme
