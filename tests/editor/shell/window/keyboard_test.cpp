#include "core/text/languages.h"
#include "editor/shell/actions.h"
#include "editor/shell/keys/key_map.h"
#include "editor/shell/panel_actions.h"
#include "editor/shell/samples.h"
#include "tests/support/test_window.h"

#include <QAccessible>
#include <QDockWidget>
#include <QFocusFrame>
#include <QLabel>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>

using namespace footwork;

namespace {

bool isOneOf(const QObject* object, std::initializer_list<const char*> kinds)
{
    return object && std::ranges::any_of(kinds, [&](const char* kind) { return object->inherits(kind); });
}

/// Not the parts that Qt builds its own widgets from, whose work their owner or a command does.
bool isControl(const QWidget* widget)
{
    if (widget->isWindow() || widget->focusProxy() || widget->objectName().startsWith("qt_") ||
        isOneOf(widget, {"QHeaderView", "QScrollBar"}) ||
        isOneOf(widget->parent(), {"QLineEdit", "QTabBar", "QComboBox", "QAbstractSpinBox"})) {
        return false;
    }
    return widget->focusPolicy() != Qt::NoFocus ||
           isOneOf(widget, {"QAbstractButton", "QAbstractItemView", "QAbstractSlider", "QComboBox"});
}

QString nameOf(QWidget* widget)
{
    // What a list shows is its value, though Qt gives it as its name.
    return widget->inherits("QComboBox") ? widget->accessibleName()
                                         : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString pathOf(const QObject* object)
{
    const QString own = object->objectName().isEmpty() ? object->metaObject()->className() : object->objectName();
    return object->parent() ? pathOf(object->parent()) + '/' + own : own;
}

QList<QWidget*> controlsIn(const QWidget& area)
{
    QList<QWidget*> controls = area.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* each) {
        return !isControl(each) || !each->isVisible() || !each->isEnabled() || isBehindATab(each);
    });
    return controls;
}

/// Where a key leads from the widget that has the keyboard, until it leads nowhere new.
QSet<QWidget*> walk(const char* key)
{
    QSet<QWidget*> seen;
    while (!seen.contains(QApplication::focusWidget())) {
        seen += QApplication::focusWidget();
        TestWindow::keys(key);
    }
    return seen;
}

class SampleWindow : public TestWindow {
public:
    /// "pack" stands for the folder that has the sample song.
    explicit SampleWindow(const QByteArray& starter)
    {
        window().resize(1366, 736);
        if (starter == "pack") {
            window().open(QFileInfo(installSample("first-steps", path("data"))).path());
        } else if (!starter.isEmpty()) {
            command(starter.constData());
        }
        QTest::qWait(0);
    }

    /// Walks from where the keyboard is, and says what is wrong with the controls that are in view.
    QStringList faults()
    {
        QTest::qWait(0);
        const QPointer<QWidget> start = QApplication::focusWidget();
        QSet<QWidget*> reached = walk("Tab");
        QStringList found;
        if (!start) {
            return {"The keyboard's place is gone"};
        }
        start->setFocus();
        reached += walk("Shift+Backtab");
        const QList<QWidget*> controls = controlsIn(window());
        for (const char* key : {"Tab", "Shift+Backtab"}) {
            if (window().currentEditor()) {
                window().currentEditor()->setFocus();
                keys("Ctrl+Shift+F6"); // to the tool bar
                reached += walk(key);
            }
        }
        for (QWidget* control : controls) {
            found += nameOf(control).isEmpty() ? QStringList("No name: " + pathOf(control)) : QStringList();
            found += reached.contains(control) ? QStringList()
                                               : QStringList("Not reached: " + pathOf(control) + ' ' + nameOf(control));
        }
        return found;
    }

    QStringList panelIds()
    {
        QStringList ids{"problems", "history"};
        for (const Panel& panel : window().currentEditor()->chrome().panels) {
            ids += panel.id;
        }
        return ids;
    }

    /// By the key that goes from panel to panel.
    bool goTo(const QWidget* area)
    {
        window().currentEditor()->setFocus();
        for (int step = 0; step < 20 && !area->isAncestorOf(QApplication::focusWidget()); ++step) {
            keys("Ctrl+F6");
        }
        return area->isAncestorOf(QApplication::focusWidget());
    }
};

/// The items that have the letter of an earlier one.
QStringList clashesAmong(const QList<QAction*>& items)
{
    QStringList clashes;
    QMap<QKeySequence, QString> owners;
    for (const QAction* item : items) {
        if (!item->isVisible()) {
            continue;
        }
        const QKeySequence key = QKeySequence::mnemonic(item->text());
        if (!key.isEmpty() && owners.contains(key)) {
            clashes += owners[key] + " / " + item->text();
        }
        owners[key] = item->text();
    }
    return clashes;
}

constexpr std::array starters{"file.sample",       "pack",         "file.sampleTheme", "file.scratchPad",
                              "file.sampleLevels", "file.newLevel"};

void addStarters()
{
    QTest::addColumn<QByteArray>("starter");
    for (const char* starter : starters) {
        QTest::newRow(starter) << QByteArray(starter);
    }
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    static void everyControlIsNamedAndReached_data() { addStarters(); }
    static void everyControlIsNamedAndReached()
    {
        const QFETCH(QByteArray, starter);
        SampleWindow w(starter);
        QStringList faults;
        for (const QString& id : w.panelIds()) {
            w.showPanel(id);
            const auto* dock = w.window().findChild<QDockWidget*>(id);
            QVERIFY2(w.goTo(dock), qPrintable(id));
            QVERIFY2(!isBehindATab(QApplication::focusWidget()), qPrintable(id));
            faults += w.faults();
        }
        faults.removeDuplicates();
        for (const QString& fault : faults) {
            qInfo().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
    }

    static void theStartPageIsNamedAndReached() { QCOMPARE(SampleWindow("").faults(), QStringList()); }

    static void everyMenuHasALetterOfItsOwn_data() { addStarters(); }
    static void everyMenuHasALetterOfItsOwn()
    {
        const QFETCH(QByteArray, starter);
        SampleWindow w(starter);
        QList<QKeySequence> taken;
        for (const QAction* action : w.window().findChildren<QAction*>()) {
            taken += action->shortcuts();
        }
        for (const QAction* menu : w.window().menuBar()->actions()) {
            const QKeySequence key = QKeySequence::mnemonic(menu->text());
            QVERIFY2(!key.isEmpty() && !taken.contains(key), qPrintable(menu->text()));
            taken += key;
        }
    }

    static void theFileMenuKeepsSamplesAndNewDocumentsInSubmenus()
    {
        SampleWindow w("");
        QStringList places;
        for (const BoundCommand& command : w.window().findChild<KeyMap*>()->commands()) {
            places += command.name;
        }
        QVERIFY(places.contains("File › New › New Song from Audio…"));
        QVERIFY(places.contains("File › Samples › Sample Song"));
        QVERIFY(places.contains("File › Open Pack…"));
    }

    static void aKeyRingsAControlAndSpacePressesIt()
    {
        SampleWindow w("file.sample");
        const auto ringed = [&]() -> QWidget* {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const auto* ring = w.window().findChild<QFocusFrame*>();
            return ring && ring->isVisible() ? ring->widget() : nullptr;
        };
        QVERIFY(!ringed());
        w.window().currentEditor()->notices().post({"test", Severity::Note, "Text"});
        SampleWindow::keys("Ctrl+F6");
        QCOMPARE(ringed(), QApplication::focusWidget());
        QCOMPARE(nameOf(QApplication::focusWidget()), "Dismiss");
        SampleWindow::keys("Space");
        QCOMPARE(w.notice("test"), "");
        QVERIFY(!w.window().currentEditor()->transport().isPlaying());
        SampleWindow::keys("Ctrl+F6; Esc");
        QVERIFY(w.window().currentEditor()->hasFocus());
        QVERIFY(!ringed());
    }

    static void passingThroughTabsLeavesThemAsTheyWere()
    {
        SampleWindow w("file.sample");
        w.showPanel("problems");
        w.showPanel("labels");
        QVERIFY(w.goTo(w.window().findChild<QDockWidget*>("problems")));
        for (const char* front : {"labels", "game", "inspector"}) {
            QVERIFY2(!isBehindATab(w.window().findChild<QDockWidget*>(front)), front);
        }
    }

    static void hintsAreWholeAtEveryHeight()
    {
        SampleWindow w("file.sample");
        auto* form = w.window().findChild<QDockWidget*>("inspector")->findChild<QScrollArea*>();
        QTRY_VERIFY(form->findChild<QLabel*>());
        for (const int width : {200, 250, 294, 320}) {
            for (int step = -150; step < 150; ++step) {
                form->setFixedSize(width, 200 + std::abs(step));
                QCoreApplication::sendPostedEvents();
                const int reach = form->viewport()->height() + form->verticalScrollBar()->maximum();
                for (const QLabel* hint : form->widget()->findChildren<QLabel*>()) {
                    QVERIFY2(hint->height() >= hint->heightForWidth(hint->width()) && hint->geometry().bottom() < reach,
                             qPrintable(QString("%1x%2: %3").arg(width).arg(form->height()).arg(hint->text())));
                }
            }
        }
    }

    static void noTwoItemsOfAMenuShareALetter_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages) {
            QTest::newRow(language.code) << language.code;
        }
    }

    static void noTwoItemsOfAMenuShareALetter()
    {
        const QFETCH(QString, language);
        useLanguage(language);
        QStringList clashes;
        for (const char* starter : starters) {
            SampleWindow w(starter);
            const QList<QAction*> bar = w.window().menuBar()->actions();
            clashes += clashesAmong(bar);
            for (const QMenu* menu : menusUnder(bar)) {
                clashes += clashesAmong(menu->actions());
            }
        }
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        useLanguage("en");
        clashes.removeDuplicates();
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
