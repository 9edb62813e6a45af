#include "core/chart/backgrounds/change.h"

#include "core/text/numbers.h"

#include <QRegularExpression>

namespace footwork {
namespace {

enum Field { File, Rate, Crossfade, Rewind, Loop, Effect, SecondFile, Transition, FirstTint, SecondTint };

/// White for anything that is not a colour.
Tint tintOf(const QString& text)
{
    static const QRegularExpression hex("^#([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})?",
                                        QRegularExpression::CaseInsensitiveOption);
    const QStringList bytes = hex.match(text).capturedTexts().mid(1);
    const QStringList parts = text.split('^');
    Tint tint = noTint;
    for (qsizetype i = 0; float& part : tint) {
        if (i < bytes.size()) {
            part = static_cast<float>(bytes[i].toInt(nullptr, 16)) / 255;
        } else if (parts.size() >= 3 && i < parts.size()) {
            part = static_cast<float>(std::clamp(readNumber(parts[i].toStdString()), 0.0, 1.0));
        }
        ++i;
    }
    return tint;
}

} // namespace

bool isNoSongBackground(const QString& name)
{
    return name.compare(noSongBackgroundName, Qt::CaseInsensitive) == 0;
}

bool isSpecialName(const QString& name)
{
    return name == songBackgroundName || name == randomName || isNoSongBackground(name);
}

Change changeOf(const Segment& segment)
{
    const QStringList& fields = segment.texts;
    const auto number = [&](Field field, double standard) {
        return field < fields.size() ? readNumber(fields[field].toStdString()) : standard;
    };
    const auto isOn = [&](Field field, bool standard) { return std::abs(number(field, standard ? 1 : 0)) >= 1; };

    Change change{{{fields.value(File), fields.value(SecondFile)},
                   fields.value(Effect),
                   {tintOf(fields.value(FirstTint)), tintOf(fields.value(SecondTint))}},
                  number(Rate, 1),
                  fields.value(Transition)};
    if (change.look.effect.isEmpty() && !isOn(Loop, true)) {
        change.look.effect = "StretchNoLoop";
    } else if (change.look.effect.isEmpty() && isOn(Rewind, false)) {
        change.look.effect = "StretchRewind";
    }
    if (change.transition.isEmpty() && isOn(Crossfade, false)) {
        change.transition = "CrossFade";
    }
    return change;
}

} // namespace footwork
