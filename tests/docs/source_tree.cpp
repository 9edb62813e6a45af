#include "tests/docs/source_tree.h"

#include "core/text/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace footwork {
namespace {

/// The first group of each match. `^` and `$` are a line's.
QStringList capturesOf(const QString& pattern, const QString& text)
{
    QStringList captures;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        captures += match.captured(1);
    }
    return captures;
}

} // namespace

QString pathOf(const QString& name)
{
    return QDir(FOOTWORK_SOURCE).filePath(name);
}

QString textOf(const QString& name)
{
    return QString::fromStdString(readFile(pathOf(name))).remove('\r');
}

QStringList filesIn(const QStringList& folders, const QStringList& patterns)
{
    QStringList names;
    for (const QString& folder : folders) {
        for (QDirIterator files(pathOf(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            names += QDir(FOOTWORK_SOURCE).relativeFilePath(files.next());
        }
    }
    return names;
}

QStringList anchorsOf(const QString& page)
{
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList anchors;
    for (const QString& heading : capturesOf("^#+ (.*)$", textOf(page))) {
        anchors += heading.toLower().remove(dropped).replace(' ', '-');
    }
    return anchors;
}

std::vector<Link> localLinks()
{
    std::vector<Link> links;
    for (const QString& page : filesIn({"docs"}, {"*.md"}) + QStringList{"README.md", "CHANGELOG.md"}) {
        for (const QString& target : capturesOf(R"(\]\((?!\w+:)([^) ]+)\))", textOf(page))) {
            const QString file = target.section('#', 0, 0);
            links.push_back({page, file.isEmpty() ? page : QDir::cleanPath(QFileInfo(page).path() + '/' + file),
                             target.section('#', 1)});
        }
    }
    return links;
}

QStringList sourceFiles()
{
    return filesIn({"core", "editor", "preview"}, {"*.cpp", "*.h", "*.lua"});
}

QStringList codesIn(const QString& source)
{
    const QStringList leads{R"(Failure[({])",
                            R"([Ss]everity[\w:]*(?:\([^;"]*\))?,)",
                            R"(\b(?:Error|Warning|Note),)",
                            R"(\breport\("\w+",)",
                            R"(\b(?:fail|warn|named)\()",
                            R"(\bFailure \w+\([^)]*\)[ a-z]*\s\{\s+return \{)",
                            R"(\wCode =)"};
    return capturesOf("(?:" + leads.join('|') + R"re()\s*"([a-z][a-z0-9-]*)"[,;])re", source);
}

QStringList documentedCodes()
{
    // A row's codes are in its first cell, or after its severity.
    const QStringList cells = capturesOf(R"(^\| (?:\w+ \| )?(`[^|]*)\|)", textOf("docs/problems.md"));
    return capturesOf("`([^`]+)`", cells.join(' '));
}

QStringList quotedWordsIn(const QString& source)
{
    return capturesOf(R"re("([a-z][a-z0-9-]*)")re", source);
}

QStringList filesNamedIn(const QString& page)
{
    return capturesOf(R"(`((?:core|editor|preview|tests)/[\w/.]+|\w+\.(?:cpp|h|lua))`)", textOf(page));
}

} // namespace footwork
