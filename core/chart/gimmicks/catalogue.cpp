#include "core/chart/gimmicks/catalogue.h"

#include "core/chart/snap.h"

namespace footwork {
namespace {

using Values = Gimmick::Values;

constexpr std::array curves{QEasingCurve::Linear,    QEasingCurve::InQuad,    QEasingCurve::OutQuad,
                            QEasingCurve::InOutSine, QEasingCurve::SineCurve, QEasingCurve::OutBounce};

GimmickField choice(const QString& name, const QStringList& choices, int standard = 0)
{
    return {{name, {}, {}, FieldType::Choice, choices},
            static_cast<double>(standard),
            {0, static_cast<double>(choices.size() - 1)}};
}

GimmickField flag(const QString& name, bool isOn)
{
    return {{name, {}, {}, FieldType::Flag}, isOn ? 1.0 : 0.0, {0, 1}};
}

GimmickField ratio(const QString& name, double standard, double least)
{
    return {{name, Text::tr("times")}, standard, {least, 1000}};
}

GimmickField strideField(int standard)
{
    QStringList names{Text::tr("Note")};
    for (const int lines : quantisations) {
        names += Snap(lines).name();
    }
    return choice(Text::tr("Every"), names, standard);
}

Stride strideOf(double choice)
{
    return choice == 0 ? Stride() : quantisations.at(static_cast<std::size_t>(choice) - 1);
}

std::vector<GimmickField> rampFields(double least, GimmickField last)
{
    return {ratio(Text::tr("From"), 1, least), ratio(Text::tr("To"), 2, least),
            choice(Text::tr("Curve"), {Text::tr("Straight"), Text::tr("Slow start"), Text::tr("Slow end"),
                                       Text::tr("Smooth"), Text::tr("There and back"), Text::tr("Bounce")}),
            strideField(4), std::move(last)};
}

Ramp rampOf(const Values& values)
{
    return {values[0], values[1], curves.at(static_cast<std::size_t>(values[2])), strideOf(values[3])};
}

std::vector<Gimmick> describeGimmicks()
{
    using Site = const GimmickSite&;
    using enum SegmentKind;
    const GimmickField returns = flag(Text::tr("Then go back"), true);
    return {
        {"stutter",
         Text::tr("Stutter"),
         Text::tr("Rushes to each line and waits there for the music."),
         {ratio(Text::tr("Tempo"), 2, 1.001), strideField(2)},
         [](Transaction& e, Site site, const Values& v) { stutter(e, site, v[0], strideOf(v[1])); },
         true},
        {"paidStop",
         Text::tr("Stop and Catch Up"),
         Text::tr("Stops at the start, then raises the tempo until the end. The notes between come later."),
         {{{Text::tr("Stop"), Text::tr("s")}, 0.1, {0.001, 3600}}},
         [](Transaction& e, Site site, const Values& v) { addPaidStop(e, site, Seconds(v[0])); },
         true},
        {"tempoRamp", Text::tr("BPM Ramp"),
         Text::tr("Multiplies the tempo along a curve. Stops keep the notes on its lines in time; scaling keeps only "
                  "those after it."),
         rampFields(0.01, choice(Text::tr("Keep time by"), {Text::tr("Stops"), Text::tr("Scaling")})),
         [](Transaction& e, Site site, const Values& v) { rampTempo(e, site, rampOf(v), v[4] == 0); }, true},
        {"speedRamp", Text::tr("Speed Ramp"),
         Text::tr("Stretches the whole field along a curve. No note moves in time."), rampFields(-1000, returns),
         [](Transaction& e, Site site, const Values& v) { rampRatio(e, site, Speed, rampOf(v), v[4] != 0); }},
        {"scrollRamp", Text::tr("Scroll Ramp"), Text::tr("Spaces these beats along a curve. No note moves in time."),
         rampFields(-1000, returns),
         [](Transaction& e, Site site, const Values& v) { rampRatio(e, site, Scroll, rampOf(v), v[4] != 0); }},
        {"repeat",
         Text::tr("Repeat a Cell"),
         Text::tr("Copies the timing segments of these beats over those that follow."),
         {{{Text::tr("Copies"), {}, {}, FieldType::Integer}, 3, {1, 10000}},
          flag(Text::tr("With the notes"), false),
          flag(Text::tr("Keep time"), true)},
         [](Transaction& e, Site site, const Values& v) {
             repeatCell(e, site, {static_cast<int>(v[0]), v[1] != 0, v[2] != 0});
         },
         true},
        {"disguise",
         Text::tr("Changing Notes"),
         Text::tr("Shows a copy of the selected notes, then warps to the real ones just before they are due."),
         {choice(Text::tr("They seem"),
                 {Text::tr("Taps"), Text::tr("Mines"), Text::tr("Lifts"), Text::tr("Mirrored"), Text::tr("Hidden")}, 1),
          choice(Text::tr("They are"), {Text::tr("As written"), Text::tr("Mines")}),
          {{Text::tr("Change"), Text::tr("beats early")}, 1, {0, 64}}},
         [](Transaction& e, Site site, const Values& v) {
             disguiseNotes(e, site, static_cast<Disguise>(static_cast<int>(v[0])), v[1] != 0, toRow(Beat(v[2])));
         }},
        {"toStop",
         Text::tr("Region to Stop"),
         Text::tr("Takes out these beats, and stops for as long as they took."),
         {},
         [](Transaction& e, Site site, const Values&) { regionToPause(e, site, Stop); }},
        {"toDelay",
         Text::tr("Region to Delay"),
         Text::tr("Takes out these beats, and waits as long before the next."),
         {},
         [](Transaction& e, Site site, const Values&) { regionToPause(e, site, Delay); }},
        {"toWarp",
         Text::tr("Region to Warp"),
         Text::tr("Stops for as long as these beats took, then skips them. Their notes are not judged."),
         {},
         [](Transaction& e, Site site, const Values&) { regionToWarp(e, site); }},
        {"toFake",
         Text::tr("Region to Fake"),
         Text::tr("Shows the notes of these beats without judging them."),
         {},
         [](Transaction& e, Site site, const Values&) { regionToFake(e, site); }},
    };
}

} // namespace

Gimmick::Values Gimmick::standardValues() const
{
    Values values;
    std::ranges::transform(fields, std::back_inserter(values), &GimmickField::standard);
    return values;
}

std::span<const Gimmick> gimmicks()
{
    static const std::vector<Gimmick> all = describeGimmicks();
    return all;
}

} // namespace footwork
