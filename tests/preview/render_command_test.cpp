#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class RenderCommandTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int render(const QStringList& arguments, const QString& program = CLI)
    {
        return renderScene(QStringList{"--image", "red 2x1.png"} + arguments, program);
    }

    int renderScene(const QStringList& arguments, const QString& program = CLI)
    {
        QFile::remove(m_folder.filePath("out.png"));
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, QStringList{"theme", "render", "--out", "out.png"} + arguments);
        process.waitForFinished();
        m_messages = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QImage frame() const { return QImage(m_folder.filePath("out.png")); }

    QTemporaryDir m_folder;
    QString m_messages;

private slots:
    void initTestCase()
    {
        QImage red(16, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(m_folder.filePath("red 2x1.png")));
    }

    void drawsTheActorAtATime()
    {
        QCOMPARE(render({"--at", "0.5", "--size", "40x20", "--background", "0000ff", "y,4;linear,1;x,40"}), 0);
        QCOMPARE(frame().size(), QSize(40, 20));
        QCOMPARE(frame().pixelColor(16, 7), QColor(Qt::red));
        QCOMPARE(frame().pixelColor(15, 7), QColor(Qt::blue));
        QCOMPARE(frame().pixelColor(16, 8), QColor(Qt::blue));
    }

    void bareCommandsGetADialectThatHasThem()
    {
        QCOMPARE(render({"--size", "64x48", "Center"}), 0);
        QCOMPARE(render({"--size", "64x48", R"(diffuse,color("1,1,1,1"))"}), 0);
        QCOMPARE(frame().pixelColor(0, 0), QColor(Qt::red));
    }

    void drawsALuaFileAndSaysWhereItFails()
    {
        QFile lua(m_folder.filePath("actor.lua"));
        QVERIFY(lua.open(QIODevice::WriteOnly));
        lua.write("return Def.ActorFrame{LoadActor('red') .. {OnCommand=cmd(linear,1;FullScreen)},\n"
                  "Def.Model{OffCommand=cmd(wobble)}}");
        lua.close();
        QCOMPARE(renderScene({"--at", "1", "--size", "64x48", "actor.lua"}), 0);
        QCOMPARE(frame().pixelColor(60, 40), QColor(Qt::red));
        QCOMPARE(renderScene({"--play", "On,Off", "actor.lua"}), 1);
        QVERIFY(m_messages.contains("actor.lua:2:"));
        QCOMPARE(renderScene({"x,10"}), 2);
    }

    void exportsMoviesThatPlayBack()
    {
        for (const QString name : {"out.gif", "out.mp4", "out.webm"}) {
            QCOMPARE(render({"--out", name, "--fps", "10", "--size", "40x20", "y,10;linear,1;x,32"}), 0);
            QCOMPARE(QProcess::execute("ffmpeg", {"-v", "error", "-y", "-i", m_folder.filePath(name), "-fps_mode",
                                                  "passthrough", m_folder.filePath(name + "%d.png")}),
                     0);
            const QImage last(m_folder.filePath(name + "11.png"));
            QVERIFY2(last.pixelColor(32, 10).red() > 200 && last.pixelColor(16, 10).red() < 50, qPrintable(name));
            QVERIFY(!QFile::exists(m_folder.filePath(name + "12.png")));
        }
        QCOMPARE(render({"--out", "out.gif", "--fps", "60", "x,1"}), 1);
    }

    void aBadCommandStillGivesAFrame()
    {
        QCOMPARE(render({"--dialect", "sm5", "x,10;y,10;wobble"}), 1);
        QVERIFY(m_messages.contains("wobble"));
        QCOMPARE(frame().pixelColor(10, 10), QColor(Qt::red));
    }

    void refusesBadOptions()
    {
        for (const char* option : {"--size=9000x1", "--size=4", "--background=red", "--at=1,2", "--at=-1"}) {
            QCOMPARE(render({option, "x,1"}), 2);
            QVERIFY2(m_messages.contains(QString(option).section('=', 0, 0)) && frame().isNull(), option);
        }
        QCOMPARE(render({"--out", "out.avi", "x,1"}), 1);
        QVERIFY(m_messages.contains("[bad-format]") && !QFile::exists(m_folder.filePath("out.avi")));
        QCOMPARE(render({"--image", "missing.png", "x,1"}), 1);
        QVERIFY(m_messages.contains("missing.png"));
    }

    void saysWhenOpenGlOrTheRendererIsMissing()
    {
        qputenv("SDL_VIDEODRIVER", "dummy");
        const int status = render({"x,1"});
        qunsetenv("SDL_VIDEODRIVER");
        QCOMPARE(status, 1);
        QVERIFY(m_messages.contains("[no-opengl]"));

        QVERIFY(QFile::copy(CLI, m_folder.filePath("alone")));
        QCOMPARE(render({"x,1"}, m_folder.filePath("alone")), 1);
        QVERIFY(m_messages.contains("footwork-render"));
    }
};

QTEST_GUILESS_MAIN(RenderCommandTest)
#include "render_command_test.moc"
