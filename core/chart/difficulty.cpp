#include "core/chart/difficulty.h"

#include "core/text/numbers.h"

#include <QHash>

namespace footwork {
namespace {

int writtenMeter(const Chart& chart)
{
    return readInteger(chart.tags.value("METER").toStdString());
}

} // namespace

const QStringList& difficultyNames()
{
    static const QStringList names{"Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit"};
    return names;
}

QString namedDifficulty(const QString& name, Format format)
{
    for (const QString& known : difficultyNames()) {
        if (name.compare(known, Qt::CaseInsensitive) == 0) {
            return known;
        }
    }
    static const QHash<QString, QString> oldNames{
        {"basic", "Easy"},      {"light", "Easy"},        {"another", "Medium"},   {"trick", "Medium"},
        {"standard", "Medium"}, {"difficult", "Medium"},  {"ssr", "Hard"},         {"maniac", "Hard"},
        {"heavy", "Hard"},      {"smaniac", "Challenge"}, {"expert", "Challenge"}, {"oni", "Challenge"},
    };
    return format == Format::Sm ? oldNames.value(name.toLower()) : QString();
}

QString difficultyOf(const Chart& chart, Format format)
{
    const QString description = descriptionOf(chart).toLower();
    QString named = namedDifficulty(chart.tags.value("DIFFICULTY"), format);
    if (format == Format::Sm && named == "Hard" && (description == "smaniac" || description == "challenge")) {
        return "Challenge";
    }
    if (named.isEmpty()) {
        named = namedDifficulty(description, Format::Ssc);
    }
    if (!named.isEmpty()) {
        return named;
    }
    const int meter = format == Format::Sm && chart.tags.value("METER").isEmpty() ? 1 : writtenMeter(chart);
    if (meter <= 3) {
        return meter == 1 ? "Beginner" : "Easy";
    }
    return meter <= 6 ? "Medium" : "Hard";
}

int meterOf(const Chart& chart)
{
    // Below 1 the game guesses from radar values that it has not worked out yet, which gives 1.
    return std::max(1, writtenMeter(chart));
}

QString descriptionOf(const Chart& chart)
{
    return chart.version < chartNameVersion ? QString() : chart.tags.value("DESCRIPTION");
}

QString describeChart(const Chart& chart, Format format)
{
    const QString type = chart.type ? chart.type->name : chart.tags.value("STEPSTYPE");
    return QString("%1 %2 %3").arg(type, difficultyOf(chart, format), QString::number(meterOf(chart)));
}

bool isSlotTaken(const Song& song, const StepsType* type, const QString& difficulty)
{
    return std::ranges::any_of(song.charts, [&](const Chart& chart) {
        return chart.type == type && difficultyOf(chart, song.format()) == difficulty;
    });
}

} // namespace footwork
