#include "core/theme/edits/element_edits.h"
#include "core/theme/edits/number_edits.h"
#include "tests/core/theme/themes.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;
using namespace footwork::theme;
using enum Dialect;

namespace {

/// The group [A] with these lines, and a take of its element's On command.
struct Subject {
    explicit Subject(const QByteArray& lines, Dialect dialect = Sm5)
        : theme(themeOf("[A]\n" + lines.toStdString(), dialect)),
          element(elementsOf(theme, "A").front()),
          take(programme()),
          edit(theme, element, take)
    {
    }

    Programme programme() const
    {
        Programme made{stageOf(theme, element, {640, 480}), {}, {"On"}};
        made.position[0] = theme.value("A", "X");
        made.position[1] = theme.value("A", "Y");
        return made;
    }

    QByteArray result() const { return QByteArray::fromStdString(edit.result()).mid(4); }

    Theme theme;
    Element element;
    Take take;
    ElementEdit edit;
};

QByteArray moved(const QByteArray& lines, double seconds)
{
    Subject subject(lines);
    subject.edit.move(Seconds(seconds), {5, 0});
    return subject.result();
}

} // namespace

class ElementEditsTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsExpressions()
    {
        QCOMPARE(shiftedNumber("SCREEN_CENTER_X+40", 5, Sm5), "SCREEN_CENTER_X+45");
        QCOMPARE(shiftedNumber(" W + 40 -- note", -50, Sm5), " W - 10 -- note");
        QCOMPARE(shiftedNumber("W-40", 40, Sm5), "W");
        QCOMPARE(shiftedNumber("W*-4", 1, Sm5), "W*-4+1");
        QCOMPARE(shiftedNumber("f(1+2)\t// note", 1, Itg), "f(1+2)+1\t// note");
        QCOMPARE(shiftedNumber("a and 1 or b+2", 1, Sm5), "(a and 1 or b+2)+1");
        QCOMPARE(shiftedNumber("+0.1", 0.2, Itg), "0.3");
        QCOMPARE(shiftedNumber("320 // was 300", 1, Sm39), "321 // was 300");
        QCOMPARE(scaledNumber("W*0.5", 2, Sm5), "W*1");
        QCOMPARE(scaledNumber("W+1", 2, Sm5), "(W+1)*2");
    }

    static void staysBeforeWhatEndsAnExpression()
    {
        QCOMPARE(shiftedNumber("WideScale(18,24);", 143, Sm5), "WideScale(18,24)+143;");
        QCOMPARE(shiftedNumber("W+1 ; -- note", 1, Sm5), "W+2 ; -- note");
        QCOMPARE(shiftedNumber("18; // note", 1, Itg), "19; // note");
        QCOMPARE(shiftedNumber("a and 1 or 2;", 1, Sm5), "(a and 1 or 2)+1;");
        QCOMPARE(shiftedNumber("a..b, 7", 1, Sm5), "(a..b)+1, 7");
        QCOMPARE(scaledNumber("W+1;", 2, Sm5), "(W+1)*2;");
        QCOMPARE(moved("X=WideScale(18,24);\nY=0", 0), "X=WideScale(18,24)+5;\nY=0");
    }

    static void refusesWhatWouldNoLongerEvaluate() { QVERIFY_THROWS_EXCEPTION(Failure, moved("X=true\nY=0", 0)); }

    static void movesWhatIsInForce()
    {
        QCOMPARE(moved("X=10\nY=0\nOnCommand=addx,-9;linear,1;addx,9", 0.5),
                 "X=15\nY=0\nOnCommand=addx,-9;linear,1;addx,9");
        QCOMPARE(moved("OnCommand=x,0;linear,1;x,100", 0), "OnCommand=x,5;linear,1;x,100");
        QCOMPARE(moved("OnCommand=x,0;linear,1;x,100", 0.5), "OnCommand=x,5;linear,1;x,105");
        QCOMPARE(moved("OnCommand=x,0;linear,1;x,100", 1), "OnCommand=x,0;linear,1;x,105");
        QCOMPARE(moved("OnCommand=x,0;sleep,1;x,100", 0.5), "OnCommand=x,5;sleep,1;x,100");
        QCOMPARE(moved("OnCommand=Center;zoom,2", 0), "OnCommand=Center;addx,5;zoom,2");
        QCOMPARE(moved("OnCommand=Center;addx,5", 0), "OnCommand=Center;addx,10");
        QCOMPARE(moved("OnCommand=%function(self) \\\n self:y(1):x(2) \\\nend", 0),
                 "OnCommand=%function(self) \\\n self:y(1):x(7) \\\nend");
        QCOMPARE(moved("OnCommand=%cmd(xy,1,2)", 0), "OnCommand=%cmd(xy,6,2)");
    }

    static void refusesToMoveWhatItCannotPlace() { QVERIFY_THROWS_EXCEPTION(Failure, moved("X=Mine*2\nY=0", 0)); }

    static void overridesWhatIsInherited()
    {
        QCOMPARE(moved("Fallback='B'\n[B]\nX=SCREEN_LEFT+1\nY=2", 0),
                 "Fallback='B'\nX=SCREEN_LEFT+6\n[B]\nX=SCREEN_LEFT+1\nY=2");
    }

    static void scalesAndRotates()
    {
        Subject subject("OnCommand=zoomx,2");
        subject.edit.scale({}, 1.5);
        subject.edit.rotate({}, 30);
        QCOMPARE(subject.result(), "OnCommand=zoomy,1.5;rotationz,30;zoomx,3");
        QVERIFY_THROWS_EXCEPTION(Failure, Subject("OnCommand=FullScreen").edit.scale({}, 2));
    }

    static void retimesAStepAndChangesItsCurve()
    {
        Subject subject("OnCommand=sleep,.5;ease,1,50;x,1");
        subject.edit.retime(subject.take.steps().at(0), Seconds(0.2));
        subject.edit.setCurve(subject.take.steps().at(1), *findCommand("spring", Sm5));
        QCOMPARE(subject.result(), "OnCommand=sleep,0.2;spring,1;x,1");
    }

    static void actorFollowsAnyMove()
    {
        QRandomGenerator random(3);
        const QByteArrayList commands{"x,40",        "addx,-25", "linear,0.31",     "sleep,0.23",
                                      "spring,0.47", "y,7",      "x,SCREEN_RIGHT-9"};
        for (int round = 0; round < 300; ++round) {
            QByteArray lines = random.bounded(2) == 0 ? "X=50\nY=60\nOnCommand=" : "OnCommand=";
            for (int count = 0; count < 6; ++count) {
                lines += commands[random.bounded(commands.size())] + ';';
            }
            const Dialect dialect = allDialects.at(random.bounded(3U));
            Subject before(lines, dialect);
            const Seconds time = before.take.length() * random.bounded(1.0);
            before.edit.move(time, {13, -4});
            const Vector3 from = before.take.actorAt(time).queue.current().position;
            const Vector3 to = Subject(before.result(), dialect).take.actorAt(time).queue.current().position;
            QVERIFY2(std::hypot(to[0] - from[0] - 13, to[1] - from[1] + 4) < 1e-6, lines + '\n' + before.result());
        }
    }
};

QTEST_GUILESS_MAIN(ElementEditsTest)
#include "element_edits_test.moc"
