#include "core/chart/play/judge.h"
#include "core/chart/play/recording.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;

namespace {

/// Gives the taker steps such as `+0@1.5 -0@2`: a column pressed or released at a time.
template <class Taker>
void perform(Taker& taker, const QString& steps)
{
    for (const QString& step : steps.split(' ', Qt::SkipEmptyParts)) {
        const auto column = static_cast<std::size_t>(step[1].digitValue());
        const Seconds time(step.mid(3).toDouble());
        step[0] == '+' ? taker.press(column, time) : taker.release(column, time);
    }
}

/// At 60 BPM, so that a line is a second.
Score scoreOf(const QByteArray& lines, const QString& steps, double rate = 1, const QByteArray& tags = {})
{
    const Song song = read(sscText("#VERSION:0.83;#BPMS:0=60;" + tags, lines)).song;
    Judge judge(song.charts[0].notes, song.gameTimingOf(0), allRows, judgingRules(0));
    judge.setRate(rate);
    perform(judge, steps);
    judge.advance(Seconds(100));
    return judge.score();
}

QString gradesOf(const Score& score)
{
    QStringList names;
    for (const Judgement& judgement : score.judgements()) {
        names += score.rules().nameOf(judgement.grade);
    }
    return names.join(',');
}

QString recorded(const QString& steps, double rate = 1, const QByteArray& tags = {})
{
    const Song song = read(sscText("#VERSION:0.83;#BPMS:0=60;" + tags)).song;
    Recording recording(4, song.gameTimingOf(0), {Row(0), rowAt(8)}, Snap(8), {});
    recording.setRate(rate);
    perform(recording, steps);
    return describe(recording.notes());
}

} // namespace

class JudgingTest : public QObject {
    Q_OBJECT

private slots:
    static void judgesTapsAndJumps()
    {
        const QByteArray taps = "1000\n0100\n0010\n0001\n";
        const Score score = scoreOf(taps, "+0@-0.022 +1@1.024 +2@2.1 +3@2.82");
        QCOMPARE(gradesOf(score), "Fantastic,Excellent,Great,Way off");
        QCOMPARE(score.percent(), 25.0);
        QCOMPARE(qRound(score.accuracy().value_or(Accuracy()).mean.value * 1e4), -195);
        QCOMPARE(qRound(score.accuracy().value_or(Accuracy()).spread.value * 1e3), 102);
        QCOMPARE(gradesOf(scoreOf(taps, "+0@0.015 +1@1.1 +2@1.5", 0.5)), "Excellent,Miss,Miss,Miss");
        QCOMPARE(gradesOf(scoreOf("1100\n0011\n", "+0@0 +1@0.04 +2@2")), "Excellent,Miss");
        QCOMPARE(gradesOf(scoreOf("F000\n0100\n0010\n0001\n", "+0@0 +3@2", 1, "#FAKES:1=0.5;#WARPS:2=1;")),
                 "Fantastic");
    }

    static void judgesHoldsRollsMinesAndLifts()
    {
        const QByteArray hold = "2000\n0000\n3000\n0000\n";
        QCOMPARE(gradesOf(scoreOf(hold, "+0@0 -0@0.5 +0@0.8 -0@1.7")), "Fantastic,Held");
        QCOMPARE(gradesOf(scoreOf(hold, "+0@0 -0@0.5 +0@0.9")), "Fantastic,Let go");
        QCOMPARE(gradesOf(scoreOf(hold, "+0@0.5")), "Let go,Miss");
        const QByteArray roll = "4000\n3000\n0000\n0000\n";
        QCOMPARE(gradesOf(scoreOf(roll, "+0@0")), "Fantastic,Let go");
        QCOMPARE(gradesOf(scoreOf(roll, "+0@0 -0@0.1 +0@0.34 -0@0.4 +0@0.68")), "Fantastic,Held");
        const QByteArray mines = "M000\n0M00\n00M0\n000M\n";
        QCOMPARE(scoreOf(mines, "+0@0.06 +1@0.5 +2@1.9 -2@1.95 +3@3.1").count(Grade::MineHit), 2);
        QCOMPARE(gradesOf(scoreOf("L000\n0L00\n", "+0@-1 -0@0.03 +1@2")), "Excellent,Miss");
    }

    static void recordsToTheSnap()
    {
        QCOMPARE(recorded("+0@-1 -0@-0.9 +0@0.1 -0@0.3 +1@0.4 -1@1.6 +2@9"), "1:0@0 2:1@0.5+1");
        QCOMPARE(recorded("+0@0.1 -0@0.3", 0.5), "2:0@0+0.5");
        QCOMPARE(recorded("+0@0 -0@0.9 +0@1 -0@1.05 +0@1.1"), "2:0@0+0.5 1:0@1");
        QCOMPARE(recorded("+0@2.2", 1, "#STOPS:1=1;"), "1:0@1.5");
        QCOMPARE(recorded("+0@0.95", 1, "#WARPS:1=4;"), "1:0@5");
    }
};

QTEST_APPLESS_MAIN(JudgingTest)
#include "judging_test.moc"
