#include "core/theme/commands/performer.h"

#include <QTest>

using namespace footwork;
using namespace footwork::theme;

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    static void stopsWithAnError_data()
    {
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char* body) { QTest::newRow(body) << QByteArray(body); };
        row("io.open('x')");
        row("os.exit()");
        row("require('x')");
        row("debug.sethook()");
        row("loadstring('')");
        row("dofile('x')");
        row("string.dump(type)");
        row("while true do end");
        row("while true do pcall(function() while true do end end) end");
        row("xpcall(error, function() while true do end end)");
        row("while true do coroutine.resume(coroutine.create(function() while true do end end)) end");
        row("local s = 'x' while true do s = s .. s end");
        row("local t = {} for i = 1, 1e9 do t[i] = {} end");
        row("local function f() return 1 + f() end f()");
        row("string.find(('a'):rep(99), ('a*'):rep(20) .. 'b')");
        row("string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40))");
        row("string.gsub(('a'):rep(9999), '[]a]-[^b]-.-b', '')");
        row("for _ in ('a'):rep(999):gmatch('.-.-.-.-b') do end");
        row("string.rep('', 2e9)");
        row("table.insert({}, -2e9, 1)");
        row("local s, t = ('x'):rep(1e6), {} for i = 1, 1e5 do t[i] = s end table.sort(t)");
        row("error({})");
        row("self:playcommand('On'):playcommand('On')");
        row("self:queuecommand('On')");
    }

    static void stopsWithAnError()
    {
        QFETCH(QByteArray, body);
        Stage stage;
        stage.command = [&](const std::string&) { return "%function(self) " + body.toStdString() + " end"; };
        Performer performer(stage);
        performer.play("On");
        performer.advance(0.1);
        QVERIFY(std::ranges::count(performer.complaints(), Severity::Error, &Complaint::severity) > 0);
    }

    static void runsOrdinaryScripts()
    {
        QCOMPARE(Sandbox().evaluateText("('2024-05-17'):gsub('(%d+)-(%d+)-(%d+)', '%3.%2')").value_or(""), "17.05");
        QCOMPARE(Sandbox().evaluateText("select(2, xpcall(error, function() return 'kept' end))").value_or(""), "kept");
    }

    static void refusesBytecode()
    {
        QVERIFY(
            QByteArray::fromStdString(Sandbox().load("\x1BLuaQ", "chunk").value_or("")).contains("unexpected symbol"));
    }
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
