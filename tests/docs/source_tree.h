#pragma once

#include <QStringList>

#include <vector>

// Reads the project's own pages and code. Names of files start from the top of the source tree.
namespace footwork {

QString pathOf(const QString& name);
QString textOf(const QString& name);
QStringList filesIn(const QStringList& folders, const QStringList& patterns);
/// Those of the programs, without the tests.
QStringList sourceFiles();

struct Link {
    QString from;
    QString file;
    QString anchor;
};

/// The links and pictures of all pages, except those to the web.
std::vector<Link> localLinks();
/// As GitHub makes them from the headings.
QStringList anchorsOf(const QString& page);
/// The source files and folders that the page names.
QStringList filesNamedIn(const QString& page);

/// The strings that stand where a problem's code does: first in a Failure, after a severity, or in a constant.
QStringList codesIn(const QString& source);
/// All strings that are spelt as a code is.
QStringList quotedWordsIn(const QString& source);
QStringList documentedCodes();

} // namespace footwork
