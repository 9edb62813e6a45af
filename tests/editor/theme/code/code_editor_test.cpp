#include "editor/theme/code/code_editor.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>
#include <QToolTip>
#include <QTreeWidget>

using namespace footwork;

namespace {

/// An open editor, and an owner that keeps its own copy of the text from the edits alone.
struct Desk {
    explicit Desk(const QString& text) : copy(text)
    {
        editor.setText(text);
        QObject::connect(&editor, &CodeEditor::edited, [this](const TextEdit& edit) {
            QCOMPARE(copy.mid(edit.position, edit.removed.size()), edit.removed);
            copy.replace(edit.position, edit.removed.size(), edit.inserted);
            edits.push_back(edit);
        });
        editor.resize(640, 320);
        editor.show();
        editor.activateWindow();
        editor.setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&editor));
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    void goTo(qsizetype position) { editor.select({position, position}); }
    QTextBlock line(int number) const { return editor.document()->findBlockByNumber(number); }

    /// Just inside the character.
    QPoint pointAt(int number, int column)
    {
        editor.grab();
        QTextCursor cursor(line(number));
        cursor.setPosition(cursor.position() + column);
        return editor.cursorRect(cursor).center() + QPoint(2, 0);
    }

    QColor colourAt(int number, int column)
    {
        editor.grab();
        for (const QTextLayout::FormatRange& range : line(number).layout()->formats()) {
            if (column >= range.start && column < range.start + range.length) {
                return range.format.foreground().color();
            }
        }
        return {};
    }

    CodeEditor editor;
    QString copy;
    std::vector<TextEdit> edits;
};

} // namespace

class CodeEditorTest : public QObject {
    Q_OBJECT

private slots:
    static void typingKeepsEveryOtherCharacter()
    {
        Desk desk("[A]\r\nX=1\u00a0\nY=a\rb\u2029c\r\n");
        QCOMPARE(desk.editor.blockCount(), 4);
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_End);
        Desk::type("d");
        Desk::press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(desk.copy, "[A]\r\nX=1\u00a0\nY=a\rb\u2029cd\r\n\r\n");
        QCOMPARE(desk.edits.front(), (TextEdit{17, "", "d"}));
        desk.goTo(5);
        Desk::press(Qt::Key_Backspace);
        QCOMPARE(desk.edits.back(), (TextEdit{3, "\r\n", ""}));
    }

    static void aHugeChangeIsShownInSlicesThatAKeyWaitsFor()
    {
        const auto shownOf = [](const Desk& desk) { return QString(desk.copy).remove(u'\r'); };
        const QString group = "[G]\r\n" + QString(200, u'a') + "=\U0001F3B5\r\n";
        Desk desk("[A]\r\nX=1\r\n");
        desk.editor.edit({5, "", group.repeated(3000)});
        QVERIFY(desk.editor.isCatchingUp());
        QCOMPARE(desk.editor.cursorPlace().line, 6001);
        QTRY_VERIFY(!desk.editor.isCatchingUp());
        QCOMPARE(desk.editor.toPlainText(), shownOf(desk));
        QCOMPARE(desk.editor.textCursor().blockNumber(), 6001);
        QVERIFY(desk.editor.updatesEnabled());

        desk.editor.setText(desk.copy.replace("aa", "b"));
        desk.editor.select({1, 2});
        QVERIFY(desk.editor.isCatchingUp());
        Desk::type("Z");
        QCOMPARE(desk.edits.back(), (TextEdit{1, "A", "Z"}));
        QCOMPARE(desk.editor.text(), desk.copy);
        QCOMPARE(desk.editor.toPlainText(), shownOf(desk));
    }

    static void ownerAndViewStayInStep()
    {
        const QStringList pieces{"\r", "\n", "\r\n", "[G]", "a", "\u00a0", "\u2028", "\\", ""};
        constexpr std::array keys{Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Return, Qt::Key_X};
        QRandomGenerator random(1);
        Desk desk("[A]\r\nX=1\n[B]\r\nY=2\r");
        for (int step = 0; step < 1500; ++step) {
            const qsizetype begin = random.bounded(desk.copy.size() + 1);
            const TextRange range{begin, std::min<qsizetype>(begin + random.bounded(3), desk.copy.size())};
            if (step % 2 == 0) {
                const QString piece = pieces[random.bounded(pieces.size())] + pieces[random.bounded(pieces.size())];
                desk.copy.replace(range.begin, range.length(), piece);
                desk.editor.replace(range, piece);
            } else {
                desk.editor.setAllFolded(step % 7 == 0);
                desk.editor.select(range);
                Desk::press(keys.at(random.bounded(4)));
            }
            QCOMPARE(desk.editor.text(), desk.copy);
            QCOMPARE(desk.editor.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n'),
                     ExactText::shown(desk.copy));
        }
    }

    static void theOwnersChangesAreSilentAndKeepTheCursor()
    {
        Desk desk("A=1\r\nB=2\r\n");
        desk.goTo(7);
        desk.editor.setText("A=100\r\nB=2\r\n");
        QCOMPARE(desk.editor.cursorPosition(), 9);
        QVERIFY(desk.edits.empty());
    }

    static void theCursorIsAnnouncedAfterTheEdit()
    {
        Desk desk("");
        QList<qsizetype> lengths;
        connect(&desk.editor, &CodeEditor::cursorMoved, [&] { lengths += desk.copy.size(); });
        Desk::type("a");
        Desk::press(Qt::Key_Return);
        QCOMPARE(lengths, (QList<qsizetype>{1, 2}));
    }

    static void pastingUsesTheFilesLineEnding()
    {
        Desk desk("A\u00a0\r\nB");
        Desk::press(Qt::Key_A, Qt::ControlModifier);
        Desk::press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "A\u00a0\r\nB");
        QCOMPARE(desk.copy, "");
        desk.editor.setText(desk.copy = "Z\r\n");
        QApplication::clipboard()->setText("1\n2");
        Desk::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(desk.copy, "1\r\n2Z\r\n");
    }

    static void homeAndEndSpanAWrappedLine()
    {
        const Desk desk(QString(500, 'x') + "\ny");
        Desk::press(Qt::Key_End);
        Desk::press(Qt::Key_Home, Qt::ShiftModifier);
        QCOMPARE(desk.editor.selection(), (TextRange{0, 500}));
    }

    static void undoIsLeftToTheWindow()
    {
        Desk desk("");
        QAction* undo = desk.editor.addAction("Undo", QKeySequence::Undo);
        const QSignalSpy undone(undo, &QAction::triggered);
        Desk::type("x");
        Desk::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(undone.size(), 1);
        QCOMPARE(desk.editor.text(), "x");
    }

    static void findsAndReplaces()
    {
        Desk desk("zoom\r\nx\nZoom\rzoom");
        Desk::press(Qt::Key_H, Qt::ControlModifier);
        Desk::type("zoom");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.editor.selection(), (TextRange{8, 12}));
        QCOMPARE(desk.editor.findChild<QLabel*>("count")->text(), "2 of 3");
        Desk::press(Qt::Key_F3, Qt::ShiftModifier);
        Desk::press(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(desk.editor.selection(), (TextRange{13, 17}));
        Desk::press(Qt::Key_Tab);
        Desk::type("zoomx");
        QTest::mouseClick(desk.editor.findChild<QPushButton*>("replaceAll"), Qt::LeftButton);
        QCOMPARE(desk.copy, "zoomx\r\nx\nzoomx\rzoomx");
        QCOMPARE(desk.edits.size(), 1U);
        Desk::press(Qt::Key_Escape);
        QVERIFY(desk.editor.hasFocus() && !desk.editor.findChild<QLineEdit*>("find")->isVisible());
    }

    static void foldsGroups()
    {
        Desk desk("[A]\nX=1\n[B] \nY=2\n[C]\nZ=3");
        desk.goTo(5);
        Desk::press(Qt::Key_BraceLeft, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!desk.line(1).isVisible() && !desk.line(3).isVisible() && desk.line(4).isVisible());
        Desk::press(Qt::Key_Down);
        QCOMPARE(desk.editor.cursorPlace().line, 4);

        auto* gutter = desk.editor.findChild<QWidget*>("gutter");
        QTest::mouseClick(gutter, Qt::LeftButton, {}, {gutter->width() - 8, desk.pointAt(4, 0).y()});
        QVERIFY(!desk.line(5).isVisible());
        QVERIFY(desk.edits.empty());
        desk.goTo(5);
        QVERIFY(desk.line(1).isVisible() && !desk.line(5).isVisible());
        desk.goTo(17);
        Desk::type("#");
        QVERIFY(desk.line(5).isVisible());
    }

    static void completesWhileTypingAndOnRequest()
    {
        Desk desk("");
        desk.editor.setAssistant({.completions = [](const CodePlace& place) {
            return Completions{static_cast<int>(place.text.lastIndexOf(';') + 1),
                               {{"linear", "Tweens"}, {"zoom", "Scales"}, {"zoomx", "Widens"}}};
        }});
        const auto* list = desk.editor.findChild<QTreeWidget*>();
        Desk::type("zo");
        QVERIFY(list->isVisible());
        QCOMPARE(list->topLevelItemCount(), 2);
        Desk::press(Qt::Key_Down);
        Desk::press(Qt::Key_Return);
        Desk::type(",1;");
        QVERIFY(!list->isVisible());
        Desk::press(Qt::Key_Space, Qt::ControlModifier);
        Desk::press(Qt::Key_Tab);
        QCOMPARE(desk.copy, "zoomx,1;linear");
    }

    static void marksProblemsAndExplainsOnHover()
    {
        Desk desk("A=zoon,1\nB=2");
        desk.editor.setAssistant({.help = [](const CodePlace& place) { return QString("at %1").arg(place.column); }});
        desk.editor.clearFocus();
        const QImage unmarked = desk.editor.viewport()->grab().toImage();
        desk.editor.setProblems({{{2, 6}, Severity::Error, "No <b>zoon"}});
        QVERIFY(desk.editor.viewport()->grab().toImage() != unmarked);
        desk.editor.replace({0, 0}, "ABCDE");
        QHelpEvent hover(QEvent::ToolTip, desk.pointAt(0, 8), {});
        QApplication::sendEvent(desk.editor.viewport(), &hover);
        QVERIFY(QToolTip::text().contains("No &lt;b&gt;zoon") && QToolTip::text().contains("at 8"));
    }

    static void aSwatchOpensThePicker()
    {
        Desk desk("[A]\r\nC=#ff0000");
        desk.editor.setAssistant({.swatches = [](const CodePlace& place) {
            return place.line == 1 ? std::vector<Swatch>{{{2, 9}, Qt::red}} : std::vector<Swatch>();
        }});
        const QPoint swatch = desk.pointAt(1, 2) - QPoint(10, 0);
        QCOMPARE(desk.editor.viewport()->grab().toImage().pixelColor(swatch), QColor(Qt::red));
        std::pair<TextRange, QColor> picked;
        connect(&desk.editor, &CodeEditor::colourPicked, [&](TextRange r, const QColor& c) { picked = {r, c}; });
        QTest::mouseClick(desk.editor.viewport(), Qt::LeftButton, {}, swatch);
        auto* picker = desk.editor.findChild<QColorDialog*>();
        QVERIFY(picker);
        picker->setCurrentColor(Qt::blue);
        picker->accept();
        QCOMPARE(picked, std::pair(TextRange{7, 14}, QColor(Qt::blue)));
    }

    static void unfinishedLuaStaysInItsMetric()
    {
        Desk desk("A=1\nBCommand=%function(self) x(\"\nC=1\n// note \\\nD=1\n#E=1\nOnCommand=x,1;\\\nzoom,2");
        const QColor key = desk.colourAt(0, 0);
        const QColor comment = desk.colourAt(3, 0);
        QVERIFY(key.isValid() && comment.isValid() && key != comment);
        QVERIFY(desk.colourAt(1, 12).isValid());
        QCOMPARE(desk.colourAt(2, 0), key);
        QCOMPARE(desk.colourAt(4, 0), comment);
        QCOMPARE(desk.colourAt(5, 1), comment);
        QVERIFY(desk.colourAt(6, 10).isValid());
        QCOMPARE(desk.colourAt(7, 0), desk.colourAt(6, 10));
        desk.editor.setLanguage(CodeLanguage::ItgMetrics);
        QCOMPARE(desk.colourAt(4, 0), key);
        QCOMPARE(desk.colourAt(5, 1), comment);
        desk.editor.setLanguage(CodeLanguage::Sm39Metrics);
        QCOMPARE(desk.colourAt(5, 1), key);
        desk.editor.setPalette(QPalette(Qt::black));
        QVERIFY(desk.colourAt(0, 0) != key);
    }

    static void highlightsOnlyWhatIsSeen()
    {
        Desk desk(QString("Key=1\n").repeated(5000));
        QVERIFY(desk.colourAt(0, 0).isValid());
        QVERIFY(!desk.colourAt(4990, 0).isValid());
        Desk::press(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(desk.colourAt(4990, 0).isValid());
    }
};

QTEST_MAIN(CodeEditorTest)
#include "code_editor_test.moc"
