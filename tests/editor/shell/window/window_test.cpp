#include "core/text/files.h"
#include "core/text/languages.h"
#include "core/text/text.h"
#include "editor/shell/dock_arrangement.h"
#include "editor/shell/help/manual.h"
#include "editor/shell/help/shortcut_sheet.h"
#include "editor/shell/keys/key_map.h"
#include "tests/support/test_window.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

using namespace footwork;

namespace {

class SongWindow : public TestWindow {
public:
    /// With the settings of an earlier run.
    explicit SongWindow(const QByteArray& earlier = {})
    {
        writeFile(path("earlier.ini"), earlier.toStdString());
        const QSettings stored(path("earlier.ini"), QSettings::IniFormat);
        for (const QString& key : stored.allKeys().filter("layout/")) {
            settings().set({qPrintable(key), QString()}, stored.value(key).toString());
        }
        open("song.sm", "#TITLE:A;#BPMS:0=120;#NOTES:dance-single::Hard:1::1000\n;");
    }

    /// Where each open dock is.
    QString layout()
    {
        QTest::qWait(0);
        QStringList places;
        for (const QDockWidget* each : window().findChildren<QDockWidget*>()) {
            if (const QRect place = each->geometry(); each->isVisible() && !isParked(*each)) {
                places += QString("%1 %2,%3 %4x%5")
                              .arg(each->objectName())
                              .arg(place.x())
                              .arg(place.y())
                              .arg(place.width())
                              .arg(place.height());
            }
        }
        places.sort();
        return places.join("; ");
    }

    void rearrange()
    {
        window().resizeDocks({&dock("game"), &dock("inspector")}, {500, 200}, Qt::Vertical);
        click(window().findChild<QWidget*>("status.history"));
        window().resizeDocks({&dock("history")}, {260}, Qt::Vertical);
        window().addDockWidget(Qt::LeftDockWidgetArea, &dock("song"));
        dock("labels").close();
        dock("stats").setFloating(true);
        dock("stats").setGeometry(100, 120, 300, 400);
    }

    void rebind(const QString& id, const char* key)
    {
        auto* map = window().findChild<KeyMap*>();
        map->rebind(*std::ranges::find(map->commands(), id, &BoundCommand::id), {QKeySequence(key)});
    }

    void drop(const QString& name, const QWidget& target)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path(name))});
        const QPoint point = target.mapTo(target.window(), target.rect().center());
        QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &files, {}, Qt::ShiftModifier);
        QCoreApplication::sendEvent(target.window()->windowHandle(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent release(point, Qt::CopyAction | Qt::MoveAction, &files, {}, Qt::ShiftModifier);
        QCoreApplication::sendEvent(target.window()->windowHandle(), &release);
        QCOMPARE(release.dropAction(), Qt::CopyAction);
        QTRY_COMPARE(window().currentEditor()->document().name(), name);
    }
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    static void eachKindKeepsItsLayoutAcrossTabs()
    {
        SongWindow w;
        const QString first = w.layout();
        w.rearrange();
        const QString song = w.layout();
        QVERIFY(song != first);
        w.open("metrics.ini", "[A]\nB=1\n");
        QVERIFY(!w.dock("history").isVisible() && !w.dock("stats").isVisible());
        const QString theme = w.layout();
        for (int round = 0; round < 3; ++round) {
            w.window().stepTab(1);
            QCOMPARE(w.layout(), song);
            w.window().stepTab(1);
            QCOMPARE(w.layout(), theme);
        }
        w.window().stepTab(1);
        w.command("view.resetLayout");
        QCOMPARE(w.layout(), first);
    }

    static void resettingTheLayoutResetsSplitters()
    {
        SongWindow w;
        w.open("metrics.ini", "[A]\nB=1\n");
        QTest::qWait(0);
        const auto* splitter = w.window().findChild<QSplitter*>("themeColumns");
        const QList<int> first = splitter->sizes();
        SongWindow::drag(splitter->handle(1), {1, 50}, {-120, 50});
        QVERIFY(splitter->sizes() != first);
        w.command("view.resetLayout");
        QCOMPARE(splitter->sizes(), first);
        w.open("other/metrics.ini", "[A]\nB=1\n");
        QTRY_COMPARE(w.window().currentEditor()->findChild<QSplitter*>("themeColumns")->sizes(), first);
    }

    static void problemsOpenForAFaultyFileAndNotUnderTheHands()
    {
        TestWindow w;
        w.open("a.txt", "$A###0|5^1,1#");
        const auto* button = w.window().findChild<QToolButton*>("status.problems");
        QVERIFY(w.dock("problems").isVisible());
        QCOMPARE(button->text(), "Problems (1)");

        w.open("metrics.ini", "[A]\nB=1\n");
        QVERIFY(!w.dock("problems").isVisible());
        TestWindow::keys("Ctrl+End");
        TestWindow::type("LogoOnCommand=lineer,1");
        QTRY_COMPARE(button->text(), "Problems (1)");
        QVERIFY(!w.dock("problems").isVisible());

        w.window().stepTab(1);
        QVERIFY(w.dock("problems").isVisible());
        w.open("sound.txt", "1:0");
        QVERIFY(!w.dock("problems").isVisible());
        w.window().open(w.path("a.txt"));
        TestWindow::click(w.window().findChild<QWidget*>("status.problems"));
        QVERIFY(!w.dock("problems").isVisible());
        w.window().stepTab(1);
        w.window().open(w.path("a.txt"));
        QVERIFY(!w.dock("problems").isVisible());
    }

    static void aStatusButtonIsDownWhileItsPanelIsInView()
    {
        TestWindow w;
        w.open("a.txt", "$A###0|5^1,1#");
        auto* problems = w.window().findChild<QToolButton*>("status.problems");
        auto* history = w.window().findChild<QToolButton*>("status.history");
        QTRY_VERIFY(problems->isChecked() && !history->isChecked());
        TestWindow::click(history);
        QTRY_VERIFY(history->isChecked() && !problems->isChecked());
        TestWindow::click(history);
        QTRY_VERIFY(problems->isChecked() && !history->isChecked());
        w.open("metrics.ini", "[A]\nB=1\n");
        QTRY_VERIFY(!problems->isChecked() && !history->isChecked());
    }

    static void problemsOpenOverHistoryAtItsHeight()
    {
        SongWindow w;
        w.rearrange();
        QTRY_COMPARE(w.dock("history").height(), 260);
        const QSize editing = w.window().centralWidget()->size();
        const int width = w.dock("history").width();
        SongWindow::click(w.window().findChild<QWidget*>("status.problems"));
        QTRY_VERIFY(isParked(w.dock("history")));
        QCOMPARE(w.dock("problems").width(), width);
        QCOMPARE(w.window().centralWidget()->size(), editing);
    }

    static void aCommandsKeyWorksInAText()
    {
        SongWindow w;
        w.rebind("window/view.light", "Ctrl+U");
        w.open("metrics.ini", "[A]\nB=1\n");
        SongWindow::keys("Ctrl+U");
        QVERIFY(w.settings().get(settings::lightScheme) && !w.window().currentEditor()->document().isModified());
    }

    static void theLayoutComesBackInTheNextRun()
    {
        QString layout;
        QByteArray stored;
        {
            SongWindow w;
            w.rearrange();
            layout = w.layout();
            w.window().close();
            QTRY_VERIFY(QFile::exists(w.path("settings.ini")) && w.bytesOf("settings.ini").contains("[layout]"));
            stored = w.bytesOf("settings.ini");
        }
        QCOMPARE(SongWindow(stored).layout(), layout);
        const QString first = SongWindow().layout();
        QCOMPARE(SongWindow(stored.left(stored.indexOf("[layout]") + 120)).layout(), first);
    }

    static void filesCanBeDroppedOnFieldsTextsAndFloatingDocks()
    {
        SongWindow w;
        for (const char* name : {"a.sm", "b.sm", "c.sm"}) {
            writeFile(w.path(name), "#BPMS:0=120;");
        }
        w.showPanel("song");
        QTRY_VERIFY(w.dock("song").findChild<QLineEdit*>());
        w.drop("a.sm", *w.dock("song").findChild<QLineEdit*>());
        w.dock("stats").setFloating(true);
        w.drop("b.sm", w.dock("stats"));
        w.open("metrics.ini", "[A]\nB=1\n");
        w.drop("c.sm", *w.window().currentEditor()->focusProxy());
    }

    static void noticesFoldToTheNewestAndTheGravest()
    {
        SongWindow w;
        NoticeBar bar;
        bar.show();
        const auto shown = [&] {
            QStringList ids;
            for (const QWidget* row : bar.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                ids += row->isVisible() ? QStringList(row->objectName()) : QStringList();
            }
            return ids.join("");
        };
        bar.post({"a", Severity::Error, "A"});
        bar.post({"b", Severity::Warning, "B"});
        bar.post({"c", Severity::Note, "C"});
        bar.post({"d", Severity::Note, "D"});
        QCOMPARE(shown(), "ad");
        bar.withdraw("a");
        QCOMPARE(shown(), "bd");
        auto* more = bar.findChild<QWidget*>("d")->findChild<QToolButton*>("more");
        QCOMPARE(more->text(), "1 More");
        more->click();
        QCOMPARE(shown(), "bcd");
    }

    static void theManualOpensAtTheWorkspaceAndFollowsLinks()
    {
        SongWindow w;
        SongWindow::keys("Shift+F1");
        const auto* manual = w.window().findChild<Manual*>();
        auto* view = manual->findChild<QTextBrowser*>();
        QCOMPARE(view->source().fileName(), "charts.md");
        QVERIFY(!view->loadResource(QTextDocument::ImageResource, QUrl("images/chart.png")).value<QImage>().isNull());
        view->setSource(QUrl("window.md#get-help"));
        QVERIFY(view->verticalScrollBar()->value() > 0);
        QCOMPARE(manual->findChild<QListWidget*>()->currentItem()->text(), view->document()->begin().text());
        QCOMPARE(manual->findChild<QListWidget*>()->item(1)->text(), "Charts for StepMania and ITGmania");
        view->backward();
        QCOMPARE(view->source().fileName(), "charts.md");
        QTest::keyClicks(manual->findChild<QLineEdit*>(), "reset layout");
        QCOMPARE(view->textCursor().selectedText(), "Reset Layout");
        for (const char* starter : {"file.sampleTheme", "file.sampleLevels"}) {
            const QUrl before = view->source();
            w.command(starter);
            w.command("help.manual");
            QVERIFY(view->source() != before && view->toPlainText().size() > 500);
        }
    }

    static void theSheetAndTheHintsNameTheKeysInForce()
    {
        SongWindow w;
        w.command("help.shortcuts");
        const auto* sheet = w.window().findChild<ShortcutSheet*>();
        QCOMPARE(sheet->findChild<QTreeWidget*>()->topLevelItem(0)->text(0), "Go");
        QTest::keyClicks(sheet->findChild<QLineEdit*>(), "region mark");
        const auto keys = [&] { return sheet->findChild<QTreeWidget*>()->topLevelItem(0)->child(0)->text(1); };
        QCOMPARE(keys(), "Tab");
        w.rebind("chart/select.mark", "Ctrl+Alt+M");
        QCOMPARE(keys(), "Ctrl+Alt+M");
        QTRY_VERIFY(std::ranges::any_of(w.dock("inspector").findChildren<QLabel*>(), [](const QLabel* hint) {
            return hint->text().contains("press Ctrl+Alt+M at both ends");
        }));
    }

    static void aChosenLanguageIsStoredAndARestartOffered()
    {
        SongWindow w;
        w.answer("Later");
        w.command("language.ko");
        QVERIFY(w.lastMessage().contains("next starts") && w.window().isVisible());
        QCOMPARE(w.settings().get(Setting<QString>{"appearance/language", {}}), "ko");
        QCOMPARE(languageFor("es-MX"), "es");
        QCOMPARE(languageFor("tlh"), languageFor({}));
    }

    static void englishHasItsSingulars()
    {
        QCOMPARE(Text::tr("%n errors", nullptr, 1), "1 error");
        QCOMPARE(Text::tr("%n errors", nullptr, 2), "2 errors");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
