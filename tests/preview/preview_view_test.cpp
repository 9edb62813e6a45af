#include "editor/shell/preview_view.h"

#include <QPainter>
#include <QTest>

using namespace footwork;

namespace {

/// Red in the upper left quarter of a 640×480 screen, with a green overlay at its centre.
class QuarterView : public PreviewView {
public:
    explicit QuarterView(std::shared_ptr<Renderer> renderer = std::make_shared<Renderer>())
        : PreviewView(std::move(renderer))
    {
        resize(400, 150);
    }

    int sceneCount = 0;

protected:
    DrawList scene() override
    {
        ++sceneCount;
        const auto corner = [](float x, float y) { return Vertex{{x, y, 0}, {}, {1, 0, 0, 1}}; };
        DrawList list;
        list.add({}, {corner(0, 0), corner(320, 0), corner(0, 240), corner(320, 240)});
        return list;
    }

    void paintOverlay(QPainter& painter) override
    {
        painter.fillRect(QRectF(toWidget({320, 240}), QSizeF(4, 4)), Qt::green);
    }
};

} // namespace

class PreviewViewTest : public QObject {
    Q_OBJECT

public:
    /// Qt Test calls this before it makes the application.
    static void initMain() { qputenv("QT_SCALE_FACTOR", "2"); }

private slots:
    static void letterboxesInDevicePixels()
    {
        QuarterView view;
        const QImage shot = view.grab().toImage();
        QCOMPARE(view.screenRect(), QRectF(100, 0, 200, 150));
        QCOMPARE(view.picture().size(), QSize(400, 300));
        QCOMPARE(view.toScreen({200, 75}), QPointF(320, 240));
        QCOMPARE(shot.pixelColor(199, 10), view.palette().window().color());
        QCOMPARE(shot.pixelColor(399, 149), QColor(Qt::red));
        QCOMPARE(shot.pixelColor(400, 149), QColor(Qt::black));
        QCOMPARE(shot.pixelColor(402, 152), QColor(Qt::green));
    }

    static void rendersOnlyWhenAsked()
    {
        QuarterView view;
        view.grab();
        view.grab();
        QCOMPARE(view.sceneCount, 1);
        view.redraw();
        view.grab();
        view.setScreenSize({854, 480});
        view.grab();
        QCOMPARE(view.sceneCount, 3);
    }

    static void renderersLiveSideBySide()
    {
        QuarterView first;
        const QImage before = first.grab().toImage();
        QCOMPARE(QuarterView().grab().toImage(), before);
        first.redraw();
        QCOMPARE(first.grab().toImage(), before);
    }

    static void saysWhyThereIsNoOpenGl()
    {
        qputenv("SDL_VIDEODRIVER", "dummy");
        QuarterView view;
        view.grab();
        qunsetenv("SDL_VIDEODRIVER");
        QVERIFY(view.picture().isNull());
        QVERIFY(view.failure().contains("OpenGL"));
    }
};

QTEST_MAIN(PreviewViewTest)
#include "preview_view_test.moc"
