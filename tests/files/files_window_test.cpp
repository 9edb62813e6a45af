#include "core/text/encoding.h"
#include "tests/support/test_window.h"

#include <QTest>

namespace footwork {

class FilesWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void aFixMakesTheCleanFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("clean");
        const auto row = [](const char* name, const QByteArray& saved, const char* code, const QByteArray& clean) {
            QTest::addRow("%s %s", name, code) << name << saved << code << clean;
        };
        const auto wide = [&](const char* name, const QByteArray& clean) {
            row(name, QByteArray::fromStdString(Encoding("UTF-16LE").encode(QChar(0xfeff) + QString(clean))), "utf-16",
                clean);
        };
        wide("metrics.ini", "[A]\nText=曲\n");
        wide("a.lua", "return Def.Quad{}\n");
        wide("a.txt", "1:2");
        row("metrics.ini", "[A]\rLogoX=1\r", "line-endings", "[A]\nLogoX=1\n");
        row("a.lua", "\xEF\xBB\xBFreturn Def.Quad{}", "byte-order-mark", "return Def.Quad{}");
        row("a.redir", "b \n", "padded-redirect", "b\n");
        row("BGAnimation.ini", "[Layer1]\ntype=quad", "letter-case", "[Layer1]\nType=quad");
        row("BGAnimation.ini", "[Layer1]\nZoomMin=0,5", "decimal-comma", "[Layer1]\nZoomMin=0.5");
    }

    static void aFixMakesTheCleanFile()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, saved);
        QFETCH(const QString, code);
        QFETCH(const QByteArray, clean);
        TestWindow w;
        w.open(name, saved.toStdString());
        Document& document = w.window().currentEditor()->document();
        QTRY_COMPARE(std::ranges::count(document.problems(), code, &Diagnostic::code), 1);
        const Diagnostic problem = *std::ranges::find(document.problems(), code, &Diagnostic::code);
        QVERIFY(problem.fix);
        document.fix(problem);
        w.command("file.save");
        QTRY_COMPARE(w.bytesOf(name), clean);
    }

    static void aFilePastALimitIsRefusedWithTheCause()
    {
        TestWindow w;
        for (const auto& [name, text] : {std::pair("metrics.ini", std::string(600'001, '\n')),
                                         {"a.sm", QByteArray("#A:;").repeated(100'001).toStdString()}}) {
            w.answer("OK");
            w.open(name, text);
            QTRY_VERIFY(w.lastMessage().contains(name) && w.lastMessage().contains("at most"));
            QVERIFY(!w.window().currentEditor());
        }
    }
};

} // namespace footwork

QTEST_MAIN(footwork::FilesWindowTest)
#include "files_window_test.moc"
