#include "core/theme/assets/theme_files.h"

#include "core/text/media_names.h"
#include "core/text/text.h"

#include <QDir>
#include <QRegularExpression>

namespace footwork::theme {
namespace {

constexpr int mostRedirects = 100;

QString suffixOf(const QString& name)
{
    return name.contains(u'.') ? name.section(u'.', -1).toLower() : QString();
}

QStringList foldersFor(AssetKind kind, Dialect dialect)
{
    if (kind == AssetKind::Font) {
        return dialect == Dialect::Sm5 ? QStringList{"Fonts"} : QStringList{"Fonts", "Numbers"};
    }
    return {std::array{"Graphics", "Fonts", "BGAnimations", "Sounds", "Other"}.at(static_cast<std::size_t>(kind))};
}

bool isOfKind(const QFileInfo& file, AssetKind kind, Dialect dialect)
{
    if (file.isDir() || kind == AssetKind::Sound || kind == AssetKind::Other) {
        return kind != AssetKind::Font;
    }
    const QString suffix = suffixOf(file.fileName());
    if (kind == AssetKind::Font) {
        return suffix == "redir" || suffix == "ini" || (dialect != Dialect::Sm5 && isPictureName(file.fileName()));
    }
    const bool isActor = suffix == "redir" || (suffix == "actor" && dialect != Dialect::Sm5) ||
                         (suffix == "xml" && dialect != Dialect::Sm39) || (suffix == "lua" && dialect == Dialect::Sm5);
    const bool isGraphic =
        isPictureName(file.fileName()) || isMovieName(file.fileName()) || suffix == "sprite" || suffix == "txt";
    return isActor || (isGraphic && (kind == AssetKind::Graphic || dialect == Dialect::Sm5));
}

/// Whether the rest of a file's name leaves it the same thing: a plural, hints, a frame count and a suffix.
bool addsNoWord(const QString& rest)
{
    static const QRegularExpression hints(R"(^(s| numbers)?( |\([^)]*\)|\[[^\]]*\]| \d+x\d+)*(\.\w+)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return rest.contains(hints);
}

/// The text before the first space is the group.
std::pair<QString, QString> groupAndElement(const QString& name)
{
    const qsizetype space = name.indexOf(u' ');
    return space < 0 ? std::pair(QString(), name) : std::pair(name.left(space), name.mid(space + 1));
}

QString firstLineOf(const QString& path)
{
    constexpr qint64 longestName = 1024;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(longestName)).trimmed() : QString();
}

QStringList realFolders(const QStringList& folders)
{
    QStringList real;
    for (const QString& folder : folders) {
        if (const QFileInfo info(folder); info.isDir()) {
            real += info.canonicalFilePath();
        }
    }
    return real;
}

QStringList stepsOf(QString path)
{
    return path.replace(u'\\', u'/').split(u'/');
}

FoundFile bestOf(QStringList paths)
{
    std::ranges::stable_sort(paths, {}, [](const QString& path) { return path.size(); });
    if (paths.size() == 1) {
        return {paths[0], {}};
    }
    return {paths[0], Text::tr("More than one file has this name, such as “%1” and “%2”.")
                          .arg(QFileInfo(paths[0]).fileName(), QFileInfo(paths[1]).fileName())};
}

} // namespace

ThemeFiles::ThemeFiles(const QStringList& folders, Dialect dialect, const QStringList& others)
    : m_folders(realFolders(folders)), m_roots(m_folders + realFolders(others)), m_dialect(dialect)
{
}

FoundFile ThemeFiles::find(AssetKind kind, const QString& group, const QString& element, const GroupChain& chain,
                           NameMatch match) const
{
    FoundFile found = search(kind, group, element, chain, match);
    for (QStringList followed; suffixOf(found.path) == "redir";) {
        const QString redirect = QFileInfo(found.path).fileName();
        if (followed.contains(found.path) || followed.size() == mostRedirects) {
            return {{}, Text::tr("The redirects from “%1” never reach a file.").arg(redirect)};
        }
        followed += found.path;
        const QString target = firstLineOf(found.path);
        const auto [nextGroup, nextElement] = groupAndElement(target);
        const FoundFile next = search(kind, nextGroup, nextElement, chain, NameMatch::Start);
        if (next.path.isEmpty()) {
            return {{}, Text::tr("“%1” redirects to “%2”, which no theme has.").arg(redirect, target)};
        }
        found = {next.path, found.problem.isEmpty() ? next.problem : found.problem};
    }
    return found;
}

FoundFile ThemeFiles::findNamed(AssetKind kind, const QString& name, const GroupChain& chain) const
{
    const auto [group, element] = groupAndElement(name);
    return find(kind, group, element, chain);
}

FoundFile ThemeFiles::resolve(const QString& folder, const QString& name) const
{
    QString from = folder;
    QString wanted = name;
    for (int redirect = 0; redirect < mostRedirects; ++redirect) {
        QStringList steps = stepsOf(wanted);
        const QString start = steps.back() == "." || steps.back() == ".." ? QString() : steps.takeLast();
        from = entryAt(from, steps);
        QStringList paths;
        if (start.isEmpty() && !from.isEmpty()) {
            return {from};
        }
        for (const QString& entry : from.isEmpty() ? QStringList() : namesStarting(from, start)) {
            if (isInside(from + u'/' + entry)) {
                paths += from + u'/' + entry;
            }
            if (entry.size() == start.size()) {
                break;
            }
        }
        if (paths.isEmpty()) {
            return {{}, Text::tr("There is no “%1” in the theme or the song's folder.").arg(wanted.left(200))};
        }
        if (FoundFile found = bestOf(paths); suffixOf(found.path) != "redir") {
            return found;
        }
        wanted = firstLineOf(bestOf(paths).path);
    }
    return {{}, Text::tr("The redirects from “%1” never reach a file.").arg(name)};
}

FoundFile ThemeFiles::search(AssetKind kind, const QString& group, const QString& element, const GroupChain& chain,
                             NameMatch match) const
{
    const QStringList groups = chain && !group.isEmpty() ? chain(group) : QStringList(group);
    // StepMania 5 tries every theme before the next group, and the others every group before the next theme.
    const bool isGroupFirst = m_dialect == Dialect::Sm5;
    for (qsizetype i = 0; i < groups.size() * m_folders.size() && !element.isEmpty(); ++i) {
        const QString& prefix = groups[isGroupFirst ? i / m_folders.size() : i % groups.size()];
        const QString& theme = m_folders[isGroupFirst ? i % m_folders.size() : i / groups.size()];
        if (QStringList paths = matches(theme, kind, prefix.isEmpty() ? element : prefix + u' ' + element, match);
            !paths.isEmpty()) {
            return bestOf(std::move(paths));
        }
    }
    return {};
}

QStringList ThemeFiles::matches(const QString& theme, AssetKind kind, const QString& name, NameMatch match) const
{
    QStringList steps = stepsOf(name);
    const QString start = steps.takeLast();
    const bool isExact = start.contains(u'.');
    QStringList paths;
    for (const QString& top : foldersFor(kind, m_dialect)) {
        const QString folder = entryAt(theme, QStringList(top) + steps);
        if (folder.isEmpty() || start.isEmpty()) {
            continue;
        }
        for (const QString& entry : namesStarting(folder, start)) {
            if ((!isExact || entry.size() == start.size()) &&
                (match == NameMatch::Start || addsNoWord(entry.mid(start.size())))) {
                const QFileInfo file(folder + u'/' + entry);
                if ((isExact || isOfKind(file, kind, m_dialect)) && isInside(file.filePath())) {
                    paths += file.filePath();
                }
            }
        }
    }
    // The sheets of a font stand for it only when it has no .ini, and then any one of them will do.
    if (kind == AssetKind::Font && !paths.isEmpty()) {
        const QString first = paths.front();
        paths.removeIf(isPictureName);
        return paths.isEmpty() ? QStringList(first) : paths;
    }
    return paths;
}

QStringList ThemeFiles::namesStarting(const QString& folder, const QString& start) const
{
    if (!m_listings.contains(folder)) {
        QMultiMap<QString, QString>& listing = m_listings[folder];
        for (const QString& name : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted)) {
            listing.insert(name.toLower(), name);
        }
    }
    const QMultiMap<QString, QString>& listing = m_listings[folder];
    const QString key = start.toLower();
    QStringList names;
    for (auto entry = listing.lowerBound(key); entry != listing.end() && entry.key().startsWith(key); ++entry) {
        names += entry.value();
    }
    return names;
}

QString ThemeFiles::entryAt(QString folder, const QStringList& steps) const
{
    for (const QString& step : steps) {
        if (step.isEmpty() || step == "." || step == "..") {
            folder = QDir::cleanPath(folder + u'/' + step);
            continue;
        }
        const QString name = namesStarting(folder, step).value(0);
        if (name.size() != step.size()) {
            return {};
        }
        folder += u'/' + name;
    }
    return isInside(folder) ? folder : QString();
}

bool ThemeFiles::isInside(const QString& path) const
{
    if (!m_insides.contains(path)) {
        const QString real = QFileInfo(path).canonicalFilePath() + u'/';
        m_insides[path] =
            std::ranges::any_of(m_roots, [&](const QString& root) { return real.startsWith(root + u'/'); });
    }
    return m_insides[path];
}

bool holdsActors(const QString& path)
{
    return suffixOf(path) == "lua" || QFileInfo(path).isDir();
}

QString guessElementName(const QString& actorName)
{
    static const QRegularExpression wordStart("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
    return QString(actorName).replace(wordStart, " ").toLower();
}

} // namespace footwork::theme
