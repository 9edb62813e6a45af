// With FOOTWORK_REMAKE_DOCS set, as by scripts/make-references, this rewrites the pages that are out of date.

#include "core/text/diagnostic.h"
#include "core/text/files.h"
#include "core/theme/commands/reference.h"
#include "tests/docs/references.h"
#include "tests/docs/source_tree.h"

#include <QFile>
#include <QTest>
#include <QTextDocument>

using namespace footwork;

namespace {

void compareOrRemake(const QString& page, const QString& wanted)
{
    if (qEnvironmentVariableIsSet("FOOTWORK_REMAKE_DOCS") && textOf(page) != wanted) {
        writeFile(pathOf(page), wanted.toStdString());
    }
    QVERIFY2(textOf(page) == wanted, qUtf8Printable(page + " is out of date. Run scripts/make-references."));
}

void compareOrRemake(const QString& page, const std::vector<Block>& blocks)
{
    try {
        compareOrRemake(page, withBlocks(textOf(page), blocks));
    } catch (const Failure& failure) {
        QFAIL(qUtf8Printable(page + ": " + failure.diagnostic().message));
    }
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    static void actorCommandsAreCurrent() { compareOrRemake("docs/actor-commands.md", theme::commandReference()); }
    static void segmentsAreCurrent() { compareOrRemake("docs/segments.md", segmentBlocks()); }
    static void demoStringsAreCurrent() { compareOrRemake("docs/demo-strings.md", demoStringBlocks()); }
    static void commandLineIsCurrent() { compareOrRemake("docs/command-line.md", commandBlocks()); }
    static void keysAreCurrent() { compareOrRemake("docs/keys.md", keyBlocks()); }

    static void remakingKeepsTheNotesAndAddsNewBlocks()
    {
        const auto block = [](const char* name, const char* text) {
            return QString("<!-- begin %1 -->\n\n%2\n\n<!-- end -->\n").arg(name, text);
        };
        const QString page = block("a", "old") + "\nNote.\n\n## Next\n";
        QCOMPARE(withBlocks(page, {{"a", "1\n"}, {"b", "2\n"}}),
                 block("a", "1") + "\nNote.\n\n" + block("b", "2") + "\n## Next\n");
        QVERIFY_THROWS_EXCEPTION(Failure, withBlocks(page, {{"b", "2\n"}}));
    }

    static void everyProblemCodeIsExplained()
    {
        const QStringList documented = documentedCodes();
        QStringList missing;
        for (const QString& file : sourceFiles()) {
            for (const QString& code : codesIn(textOf(file))) {
                if (!documented.contains(code)) {
                    missing += code + " (" + file + ')';
                }
            }
        }
        missing.removeDuplicates();
        QVERIFY2(missing.isEmpty(), qUtf8Printable("Add to docs/problems.md: " + missing.join(", ")));
    }

    static void everyExplainedCodeExists()
    {
        QStringList unused = documentedCodes();
        QVERIFY(unused.contains("music-missing") && unused.contains("no-ninja"));
        for (const QString& file : sourceFiles()) {
            for (const QString& word : quotedWordsIn(textOf(file))) {
                unused.removeAll(word);
            }
        }
        QVERIFY2(unused.isEmpty(), qUtf8Printable("Remove from docs/problems.md: " + unused.join(", ")));
    }

    static void linksLeadSomewhere()
    {
        QStringList broken;
        for (const auto& [from, file, anchor] : localLinks()) {
            if (!QFile::exists(pathOf(file)) || (!anchor.isEmpty() && !anchorsOf(file).contains(anchor))) {
                broken += QString("%1 to %2#%3").arg(from, file, anchor);
            }
        }
        QVERIFY2(broken.isEmpty(), qUtf8Printable("Broken links: " + broken.join(", ")));
    }

    static void theReadmeListsEveryPageAndEveryPictureIsShown()
    {
        QStringList orphans = filesIn({"docs"}, {"*.md", "*.png"});
        for (const Link& link : localLinks()) {
            if (link.from == "README.md" || link.file.endsWith(".png")) {
                orphans.removeAll(link.file);
            }
        }
        QVERIFY2(orphans.isEmpty(), qUtf8Printable("Not in README.md, or on no page: " + orphans.join(", ")));
    }

    /// Qt takes anything like a tag for HTML, and drops the rest of the page when it is never closed.
    static void qtShowsEachPageToItsEnd()
    {
        for (const QString& page : filesIn({"docs"}, {"*.md"})) {
            QTextDocument shown;
            shown.setMarkdown(textOf(page) + "\n\nThe end.\n");
            const QString text = shown.toPlainText();
            QVERIFY2(text.endsWith("The end.") && !text.contains("<!-- ") && !text.contains("|---"),
                     qUtf8Printable(page));
        }
    }

    static void architectureNamesRealFiles()
    {
        QStringList named = filesNamedIn("docs/architecture.md");
        const QString files = '/' + (sourceFiles() + filesIn({"tests"}, {"*"})).join("/ /") + '/';
        named.removeIf([&](const QString& name) { return files.contains('/' + name + '/'); });
        QVERIFY2(named.isEmpty(), qUtf8Printable("docs/architecture.md names what is gone: " + named.join(", ")));
    }
};

QTEST_MAIN(DocsTest)
#include "docs_test.moc"
