#include "core/theme/decoded_text.h"
#include "core/theme/elements.h"
#include "core/theme/review.h"
#include "tests/core/theme/themes.h"
#include "tests/support/scratch_folder.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;
using namespace footwork::theme;
using enum Dialect;

namespace {

/// All that was read of a file, and what looking each metric up gives.
std::string readingOf(const MetricsFile& file)
{
    std::string all;
    const auto add = [&](Span span) { all += std::to_string(span.begin) + '-' + std::to_string(span.end) + ' '; };
    for (const Metric& metric : file.metrics()) {
        all.append(metric.group).append("/").append(metric.name).append("=").append(metric.value);
        add(metric.line);
        add(metric.valueSpan);
        add(file.find(metric.group, metric.name)->line);
        add({file.metricsOf(metric.group).size(), file.startOfLine(file.lineOf(metric.line.end))});
    }
    for (const GroupHeader& header : file.headers()) {
        all += header.name;
        add(header.line);
    }
    std::ranges::for_each(file.strayLines(), add);
    return all;
}

QByteArray valueIn(const Theme& theme, const char* group, const char* name)
{
    return QByteArrayView(theme.value(group, name).value_or("(none)")).toByteArray();
}

QByteArray afterSetting(const std::string& text, const char* group, const char* name, const char* value)
{
    const std::optional<Splice> splice = settingMetric(MetricsFile(text, Sm5), group, name, value);
    return QByteArray::fromStdString(splice ? applySplices(text, {*splice}) : text);
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    static void readsEachDialectsSyntax()
    {
        const std::string text = "\xEF\xBB\xBF[A]\r\n#B=1\r\nC =2 // c\r\nD=3\\\r\n4\r\n[E] \r\nF=5\r\nF=6";
        const Theme old = themeOf(text, Sm39);
        QCOMPARE(valueIn(old, "A", "#B"), "1");
        QCOMPARE(valueIn(old, "A", "C "), "2 // c");
        QCOMPARE(valueIn(old, "A", "D"), "3\\");
        QCOMPARE(valueIn(old, "A", "F"), "6");
        const Theme late = themeOf(text, Sm5);
        QCOMPARE(valueIn(late, "A", "#B"), "(none)");
        QCOMPARE(valueIn(late, "A", "C"), "2 // c");
        QCOMPARE(valueIn(late, "A", "D"), "34");
        QCOMPARE(valueIn(late, "a", "D"), "(none)");
    }

    static void searchesThemesOrGroupsFirst()
    {
        const ScratchFolder themes;
        themes.put("Base/METRICS.INI", "[A]\nK=base\n");
        const QString old =
            themes.put("old/metrics.ini", "[Global]\nFallbackTheme=base\n[A]\nFallback=B\n[B]\nK=own\n");
        const QString late =
            themes.put("late/metrics.ini", "[Global]\nFallbackTheme=base\n[A]\nFallback='B'\n[B]\nK=own\nL=1");
        QCOMPARE(valueIn(Theme(loadMetrics(old, std::nullopt)), "A", "K"), "own");
        QCOMPARE(valueIn(Theme(loadMetrics(late, std::nullopt)), "A", "K"), "base");
        QCOMPARE(valueIn(Theme(loadMetrics(late, std::nullopt)), "A", "L"), "1");
        themes.put("old/Languages/English.ini", "[A]\nK=language\n");
        QCOMPARE(valueIn(Theme(loadMetrics(old, std::nullopt)), "A", "K"), "language");
    }

    static void survivesCircularFallbacks()
    {
        QCOMPARE(valueIn(themeOf("[A]\nFallback=B\n[B]\nFallback=A\n", Itg), "A", "K"), "(none)");
        QCOMPARE(valueIn(themeOf("[A]\nFallback='B'\n[B]\nFallback='A'\n", Sm5), "A", "K"), "(none)");
    }

    static void detectsTheDialect()
    {
        const ScratchFolder themes;
        const QString path = themes.put("mine/metrics.ini", "");
        QCOMPARE(detectDialect("[A]\nX=320\n", path), Sm39);
        QCOMPARE(detectDialect("[A]\nClass=\"B\"\n", path), Sm5);
        themes.put("default/metrics.ini", "[A]\nX=SCREEN_CENTER_X\n");
        QCOMPARE(detectDialect("[A]\nX=320\n", path), Itg);
        themes.put("_fallback/metrics.ini", "");
        QCOMPARE(detectDialect("[A]\nX=320\n", path), Sm5);
    }

    static void setsOneValue()
    {
        QCOMPARE(afterSetting("[A]\r\nK=1\\\r\n2\r\nL=3", "A", "K", "9"), "[A]\r\nK=9\r\nL=3");
        QCOMPARE(afterSetting("[A]\r\nK=1\r\n\r\n[B]", "A", "L", "9"), "[A]\r\nK=1\r\nL=9\r\n\r\n[B]");
        QCOMPARE(afterSetting("[A]\nK=1", "B", "L", "9"), "[A]\nK=1\n[B]\nL=9\n");
        QVERIFY_THROWS_EXCEPTION(Failure, afterSetting("[A]\n", "A", "K", "1\n2"));
        QVERIFY_THROWS_EXCEPTION(Failure, afterSetting("[A]\n", "A", "K", "1\\"));
        QVERIFY_THROWS_EXCEPTION(Failure, afterSetting("[A]\n", "A", "//K", "1"));
    }

    static void mapsValuesToRandomText()
    {
        QRandomGenerator random(1);
        const QByteArrayList pieces{"[A]\n",  "K", "L",  "=", "\n", "\r\n", "\\\n",
                                    "\\\r\n", " ", "//", "1", "é",  "𝄞",    "\xFF"};
        for (int round = 0; round < 2000; ++round) {
            std::string text = "[A]\n";
            for (int count = 0; count < 14; ++count) {
                text += pieces[random.bounded(pieces.size())].toStdString();
            }
            const MetricsFile file(text, allDialects.at(random.bounded(3U)));
            const DecodedText decoded(text, {});
            for (const Metric& metric : file.metrics()) {
                for (std::size_t i = 0; i < metric.value.size(); ++i) {
                    QCOMPARE(slice(text, file.fileSpan(metric, {i, i + 1})), metric.value.substr(i, 1));
                }
                QCOMPARE(decoded.offsetOf(decoded.positionOf(metric.line.end)), metric.line.end);
            }
        }
    }

    static void groupsMetricsIntoElements()
    {
        const Theme theme =
            themeOf("[A]\nFallback=B\nIconX=1\nIconY=1\nIcon1OnCommand=\nIcon1ShowCommand=\nSpacingX=1\n"
                    "[B]\nIconOffCommand=\nLoneCommand=\n",
                    Itg);
        QStringList found;
        for (const Element& element : elementsOf(theme, "A")) {
            for (const std::string& part : element.parts) {
                found += QString::fromStdString(element.name + '.' + part);
            }
        }
        QCOMPARE(found.join(' '), "Icon.X Icon.Y Icon.Off Icon1.On Icon1.Show Lone.");
    }

    static void sizesTheScreen()
    {
        QCOMPARE(screenSize(themeOf("", Sm39), 16.0 / 9), QSizeF(640, 480));
        QCOMPARE(screenSize(themeOf("", Itg), 16.0 / 9), QSizeF(853, 480));
        QCOMPARE(screenSize(themeOf("", Sm5), 16.0 / 9), QSizeF(854, 480));
        QCOMPARE(screenSize(themeOf("[Common]\nScreenHeight=360*2", Sm5), 4.0 / 3), QSizeF(960, 720));
        QCOMPARE(screenSize(themeOf("[Common]\nScreenWidth=1280", Sm5), 16.0 / 10), QSizeF(1280, 800));
    }

    static void saysWhyAMetricIsMissing()
    {
        QVERIFY(explainMissingMetric(themeOf("[A]\rK=1\r", Sm39), "A", "K").contains("CR alone"));
        QVERIFY(explainMissingMetric(themeOf("[A]\nk =1\n", Sm39), "A", "K").contains("“k ”"));
        QVERIFY(explainMissingMetric(themeOf("[A]\nFallback=B \n[B]\nK=1", Sm39), "A", "K").contains("no group “B ”"));
    }

    static void findsAHeaderJoinedToTheNextLine()
    {
        const Theme theme = themeOf("[A]\r\nK=1\r\n[B]Fallback=A\r\n", Sm39);
        const std::vector<Finding> findings = Reviewer().review(theme);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].diagnostic.code, "not-a-header");
        QCOMPARE(applySplices(theme.file().text(), findings[0].diagnostic.fix.value_or(Fix()).splices),
                 "[A]\r\nK=1\r\n[B]\r\nFallback=A\r\n");
    }

    static void listsTheWorstFirstAndEachUnknownNameOnce()
    {
        const Theme theme =
            themeOf("[A]\nAX=Mine\nBX=Mine\nCX=Other\n[C] \nB=(\nC=(\nDCommand=SetTips\nECommand=SetTips", Sm5);
        const std::vector<Diagnostic> problems = digestOf(Reviewer().review(theme));
        QList<int> lines;
        for (const Diagnostic& problem : problems) {
            lines += problem.line;
        }
        QCOMPARE(lines, QList({6, 7, 5, 8, 2, 4}));
        QVERIFY(problems[3].message.contains("2 places") && problems[4].message.contains("2 places"));
    }

    static void followsAnEditAsIfReadAfresh()
    {
        const QByteArrayList pieces{"[A]\n", "[B]\r\n", "[C]\n", "X=1\n", "Y=\xc3\xa9\r\n", "\\\n", "\n",
                                    "[",     "]",       "\\",    "//"};
        QRandomGenerator random(1);
        const auto someText = [&](int count) {
            std::string text;
            for (; count > 0; --count) {
                text += pieces[random.bounded(pieces.size())].toStdString();
            }
            return text;
        };
        for (int round = 0; round < 300; ++round) {
            auto file = std::make_unique<MetricsFile>(someText(40), round % 3 == 0 ? Sm39 : Sm5);
            DecodedText decoded(file->text(), {});
            for (int edit = 0; edit < 20; ++edit) {
                const std::size_t begin = random.generate() % (file->text().size() + 1);
                const Splice splice{{begin, std::min(begin + random.bounded(8U), file->text().size())},
                                    someText(random.bounded(3))};
                file = std::make_unique<MetricsFile>(*file, splice);
                QCOMPARE(readingOf(*file), readingOf(MetricsFile(file->text(), file->dialect())));
                decoded.follow(file->text(), splice);
                const DecodedText fresh(file->text(), {});
                QCOMPARE(decoded.text(), fresh.text());
                for (const Metric& metric : file->metrics()) {
                    QCOMPARE(decoded.positionOf(metric.line.end), fresh.positionOf(metric.line.end));
                }
            }
        }
    }

    static void reviewsEachLine()
    {
        const Theme theme = themeOf("[A]\nAOnCommand=x,1;\\\nzom,2\nAX=Mine+1\nB=(\n[C] \nDCommand=x,1", Sm5);
        Reviewer reviewer;
        for (int round = 0; round < 2; ++round) {
            QStringList found;
            for (const auto& [span, problem] : reviewer.review(theme)) {
                found += QString("%1:%2 %3").arg(problem.line).arg(problem.column).arg(problem.code);
            }
            QCOMPARE(found.join(", "), "3:1 unknown-command, 4:4 unknown-global, 5:3 lua-error, 6:1 not-a-header");
        }
    }
};

QTEST_GUILESS_MAIN(MetricsTest)
#include "metrics_test.moc"
