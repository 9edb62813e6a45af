#include "editor/chart/play/play_session.h"
#include "editor/shell/actions.h"
#include "editor/shell/mishap_notices.h"
#include "editor/shell/preview_view.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/editor/demo/demo_window.h"
#include "tests/editor/theme/theme_window.h"
#include "tests/support/virtual_pad.h"

#include <QSignalSpy>

#include <SDL_opengl.h>

using namespace footwork;

namespace {

constexpr int patience = 60'000;

/// While it lives, no new OpenGL context can be made.
auto withoutDriver()
{
    qputenv("SDL_VIDEODRIVER", "dummy");
    return qScopeGuard([] { qunsetenv("SDL_VIDEODRIVER"); });
}

/// Leaves the renderer's context with a framebuffer that has nothing to draw on.
void breakFramebuffer()
{
    GLuint empty = 0;
    reinterpret_cast<PFNGLGENFRAMEBUFFERSPROC>(SDL_GL_GetProcAddress("glGenFramebuffers"))(1, &empty);
    reinterpret_cast<PFNGLBINDFRAMEBUFFERPROC>(SDL_GL_GetProcAddress("glBindFramebuffer"))(GL_FRAMEBUFFER, empty);
}

/// Takes the context away behind SDL's back, after which every call does nothing.
void loseContext()
{
    QVERIFY(reinterpret_cast<unsigned (*)()>(SDL_GL_GetProcAddress("eglReleaseThread"))() != 0);
}

QImage drawn(PreviewView& view)
{
    view.redraw();
    view.repaint();
    return view.picture();
}

QString mishapsIn(TestWindow& w)
{
    QStringList texts;
    for (const QWidget* row :
         w.window().currentEditor()->notices().findChildren<QWidget*>(QRegularExpression("^mishap"))) {
        texts += w.notice(row->objectName());
    }
    return texts.join('\n');
}

/// A song with an unsaved note, and one mishap to come.
struct Unlucky : ChartWindow {
    Unlucky() : ChartWindow(smText(""))
    {
        showMishaps(dynamic_cast<Application&>(*qApp), window());
        keys("1");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("^Mishap"));
    }

    void checkGoesOn(const QString& words)
    {
        QTRY_VERIFY2_WITH_TIMEOUT(mishapsIn(*this).contains(words), qPrintable(mishapsIn(*this)), patience);
        timeline()->setFocus();
        keys("Home; 2; Ctrl+S");
        QCOMPARE(describe(read(bytesOf("song.sm")).song.charts.at(0).notes), "1:0@0 1:1@0");
    }
};

class Thrower : public QObject {
public:
    Thrower(QObject& watched, QEvent::Type type) : m_type(type) { watched.installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == m_type) {
            m_type = QEvent::None;
            throw std::out_of_range("past the end");
        }
        return false;
    }

private:
    QEvent::Type m_type;
};

} // namespace

/// The controller, OpenGL and memory give out in mid-use. The sound device does in `sound_loss_test`.
class LossesTest : public QObject {
    Q_OBJECT

private slots:
    static void aPadLostInARecordingEndsItsHoldAndComesBack()
    {
        ChartWindow w(smText("", ""));
        ControllerFeed& feed = w.editor().findChild<PlaySession*>()->controllers();
        std::optional<VirtualPad> pad(feed);
        ChartWindow::keys("R");
        w.playUntil(0.5);
        pad->button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        w.playUntil(1.5);
        pad.reset();
        QVERIFY(w.notice("controller").contains("unplugged"));
        w.playUntil(2);
        ChartWindow::keys("Up");
        pad.emplace(feed);
        QCOMPARE(w.notice("controller"), "");
        w.playUntil(3);
        pad->button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        ChartWindow::keys("R");
        QCOMPARE(w.notes(), "2:0@1+2 1:2@4 1:3@6");
    }

    static void padsKeepTheirSidesThroughAPlaytest()
    {
        ChartWindow w(smText("", "20000000\n30001000\n01000000\n00000100\n", "dance-double"));
        PlaySession& session = *w.editor().findChild<PlaySession*>();
        std::optional<VirtualPad> left(session.controllers());
        VirtualPad right(session.controllers());
        ChartWindow::keys("P");
        w.playUntil(0);
        left->button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        w.playUntil(0.5);
        left.reset();
        QVERIFY(!session.isDown(0));
        right.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        QVERIFY(session.isDown(4));
        left.emplace(session.controllers());
        w.playUntil(1);
        left->button(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        w.playUntil(1.5);
        right.button(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        w.playUntil(3);
        QCOMPARE(session.judge()->score().combo(), 4);
    }

    static void aControllerLostInADemoIsReleasedAndComesBack()
    {
        demo::DemoWindow w("0:0");
        std::optional<VirtualPad> pad(w.state().controllers);
        TestWindow::keys("R");
        pad->button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        w.passFrames(2);
        pad.reset();
        QVERIFY(w.notice("controller").contains("unplugged"));
        w.passFrames(2);
        pad.emplace(w.state().controllers);
        pad->button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        w.passFrames(2);
        QCOMPARE(w.frames(), "110022");
        QCOMPARE(w.notice("controller"), "");
    }

    static void aBrokenContextIsReplacedAtOnce()
    {
        demo::DemoWindow w(demo::room());
        PreviewView& view = *w.window().findChild<PreviewView*>();
        const QImage picture = drawn(view);
        QVERIFY(!picture.isNull());
        const QSignalSpy failures(&view, &PreviewView::failureChanged);
        for (const auto harm : {breakFramebuffer, loseContext}) {
            harm();
            QCOMPARE(drawn(view), picture);
        }
        QVERIFY(failures.isEmpty());
    }

    static void editingGoesOnUntilOpenGlReturns()
    {
        ChartWindow w(smText(""));
        PreviewView& view = *w.window().findChild<PreviewView*>();
        QTRY_VERIFY(!drawn(view).isNull());
        {
            const auto absence = withoutDriver();
            loseContext();
            QVERIFY(drawn(view).isNull());
            QTRY_VERIFY(w.notice("picture").contains("OpenGL"));
            ChartWindow::keys("1; Ctrl+S");
            QCOMPARE(w.bytesOf("song.sm"), written(w.document().song()));
            QCOMPARE(w.notes(), "1:0@0");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!view.picture().isNull(), patience);
        QTRY_COMPARE(w.notice("picture"), "");
    }

    static void themesAndDemosOpenWithoutADriver()
    {
        theme::ThemeWindow w;
        {
            const auto absence = withoutDriver();
            w.open("level.txt", demo::room());
            QTRY_VERIFY(w.notice("picture").contains("OpenGL"));
            w.openTheme("mine", "[A]\nAOnCommand=x,5\n");
            QTRY_VERIFY(w.notice("picture").contains("OpenGL"));
            TestWindow::drag(w.view(), w.at(5, 5), w.at(90, 90));
            w.code()->setFocus();
            TestWindow::keys("Ctrl+End; 7; Ctrl+S");
            QVERIFY(w.bytesOf("mine/metrics.ini").endsWith("\n7"));
        }
        QTRY_VERIFY_WITH_TIMEOUT(!w.view()->picture().isNull(), patience);
    }

    static void aJobThatRunsOutOfMemoryEndsAsANotice()
    {
        Unlucky w;
        Worker worker;
        const QSignalSpy failures(&worker, &Worker::failed);
        worker.start([](Progress&) -> int { throw std::bad_alloc(); }, [](int) { QFAIL("There is no result."); });
        w.checkGoesOn("not enough memory");
        QCOMPARE(failures.size(), 1);
        QVERIFY(!worker.isBusy());
    }

    static void aFailedDeliveryEndsAsANotice()
    {
        Unlucky w;
        Worker worker;
        const QSignalSpy changes(&worker, &Worker::busyChanged);
        worker.start([](Progress&) { return 5U; }, [](unsigned index) { std::vector<int>().at(index) = 0; });
        w.checkGoesOn("went wrong");
        QCOMPARE(changes.size(), 2);
    }

    static void aFailedCommandEndsAsANotice()
    {
        Unlucky w;
        w.window().addAction(
            makeAction(&w.window(), {"test", "Test", "Ctrl+Alt+F12"}, [] { throw Failure("test", "It is refused."); }));
        TestWindow::keys("Ctrl+Alt+F12");
        w.checkGoesOn("It is refused.");
    }

    static void aFailedHandlerEndsAsANotice_data()
    {
        QTest::addColumn<int>("type");
        QTest::newRow("paint") << static_cast<int>(QEvent::Paint);
        QTest::newRow("mouse") << static_cast<int>(QEvent::MouseButtonPress);
        QTest::newRow("key") << static_cast<int>(QEvent::KeyPress);
    }

    static void aFailedHandlerEndsAsANotice()
    {
        QFETCH(const int, type);
        Unlucky w;
        const Thrower thrower(*w.timeline(), static_cast<QEvent::Type>(type));
        w.timeline()->repaint();
        QTest::mouseClick(w.timeline(), Qt::MiddleButton);
        QTest::keyClick(w.timeline(), Qt::Key_Shift);
        w.checkGoesOn("past the end");
    }

    static void aWindowStaysOpenWhenClosingFails()
    {
        Unlucky w;
        const Thrower thrower(w.window(), QEvent::Close);
        w.window().close();
        QVERIFY(w.window().isVisible());
        w.checkGoesOn("past the end");
    }

    static void halfAnEditIsTakenBack()
    {
        ChartWindow w(smText(""));
        w.document().edit({"Test"}, [](Transaction& edit) {
            edit.setOffset({}, Seconds(1));
            throw std::bad_alloc();
        });
        QCOMPARE(written(w.document().song()), smText(""));
        QVERIFY(w.notice("edit").contains("not enough memory"));
    }
};

int main(int argc, char** argv)
{
    const Application application(argc, argv);
    LossesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "losses_test.moc"
