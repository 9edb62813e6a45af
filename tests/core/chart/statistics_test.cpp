#include "core/chart/analysis/streams.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;

namespace {

/// Runs of stream and of break by turns, in measures.
QByteArray streamAndBreaks(const QList<int>& lengths)
{
    QByteArrayList measures;
    for (bool isStream = true; const int length : lengths) {
        measures += QByteArrayList(length, QByteArray("1000\n0101\n").repeated(isStream ? 8 : 4));
        isStream = !isStream;
    }
    return measures.join(",\n");
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    static void breaksStreamsDownAtFourLevels()
    {
        const Song song = read(smText("", streamAndBreaks({0, 2, 8, 1, 4, 3, 12, 6, 2, 40, 16, 5}))).song;
        const auto streams = streamsOf(song.charts[0].notes);
        QCOMPARE(streams.front(), (Range<Row>{rowAt(8), rowAt(40)}));
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Full), "8-4 (3) 12 (6) 2 (40) 16");
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Short), "8-4-12/2 | 16");
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Merged), "13*-12/2 | 16");
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Total), "42 Total");
        QCOMPARE(breakdownOf({}, BreakdownLevel::Short), "No Streams!");
        QCOMPARE(breakdownOf({}, BreakdownLevel::Total), "0 Total");
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
