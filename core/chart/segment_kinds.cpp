#include "core/chart/segment_kinds.h"

#include "core/chart/backgrounds/change.h"
#include "core/chart/backgrounds/effects.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum FieldType;

Segment numbers(double first, double second = 0)
{
    return {{}, {}, {first, second, 0}};
}

Segment texts(QStringList values)
{
    return {{}, {}, {}, std::move(values)};
}

KindInfo pictureKind(const char* tag, QString name, QString help, const QString& file)
{
    QStringList effects;
    std::ranges::transform(backgroundEffects(), std::back_inserter(effects), &BackgroundEffect::name);
    const QStringList transitions = transitionNames();
    return {tag,
            Nature::Picture,
            true,
            std::move(name),
            std::move(help),
            texts({file, "1.000", "0", "0", "1"}),
            {{Text::tr("File"),
              {},
              Text::tr("A picture, movie or animation folder in the song’s folder."),
              File,
              {songBackgroundName, randomName, noSongBackgroundName}},
             {Text::tr("Play rate"), Text::tr("times"), Text::tr("How fast a movie or animation runs.")},
             {Text::tr("Crossfade"), {}, Text::tr("Fades in, unless a transition is named."), Flag},
             {Text::tr("Rewind"), {}, Text::tr("Starts a movie from its beginning, unless an effect is named."), Flag},
             {Text::tr("Loop"), {}, Text::tr("Repeats a movie, unless an effect is named."), Flag},
             {Text::tr("Effect"), {}, Text::tr("One of the game’s BackgroundEffects."), Words, effects},
             {Text::tr("Second file"), {}, Text::tr("For the effects that mix two."), File},
             {Text::tr("Transition"), {}, Text::tr("One of the game’s BackgroundTransitions."), Words, transitions},
             {Text::tr("Colour"), {}, Text::tr("Tints the file: #RRGGBBAA, or r^g^b^a from 0 to 1."), Colour},
             {Text::tr("Second colour"), {}, Text::tr("Tints the second file."), Colour}}};
}

std::array<KindInfo, segmentKindCount> describeKinds()
{
    const QString seconds = Text::tr("s");
    const QString beats = Text::tr("beats");
    const QString length = Text::tr("Length");
    return {{
        {"BPMS",
         Nature::State,
         true,
         Text::tr("BPM"),
         Text::tr("Sets the tempo from here on."),
         numbers(60),
         {{Text::tr("Tempo"), Text::tr("BPM"), Text::tr("Beats a minute. In an .sm a negative tempo skips beats.")}}},
        {"STOPS",
         Nature::Pause,
         true,
         Text::tr("Stop"),
         Text::tr("Pauses the chart after this row’s notes are hit."),
         numbers(0.25),
         {{length, seconds, Text::tr("How long the chart stands still. In an .sm a negative stop skips beats.")}}},
        {"DELAYS",
         Nature::Pause,
         true,
         Text::tr("Delay"),
         Text::tr("Pauses the chart before this row’s notes are hit."),
         numbers(0.25),
         {{length, seconds, Text::tr("How long the chart stands still.")}}},
        {"WARPS",
         Nature::Span,
         false,
         Text::tr("Warp"),
         Text::tr("Skips beats in no time. Their notes are not judged."),
         numbers(1),
         {{length, beats, Text::tr("How far the chart jumps.")}}},
        {"TIMESIGNATURES",
         Nature::State,
         true,
         Text::tr("Time signature"),
         Text::tr("Sets where the bar lines fall. It does not change the timing."),
         numbers(4, 4),
         {{Text::tr("Count"), Text::tr("to a bar"), Text::tr("The upper number, such as the 3 of 3/4."), Integer},
          {Text::tr("Note value"), Text::tr("ths"), Text::tr("The lower number: 4 counts beats, 8 half beats."),
           Integer}}},
        {"TICKCOUNTS",
         Nature::State,
         true,
         Text::tr("Tickcount"),
         Text::tr("Sets how often a hold adds to the combo in pump."),
         numbers(4),
         {{Text::tr("Ticks"), Text::tr("a beat"), Text::tr("From 0, for none, to 48."), Integer}}},
        {"COMBOS",
         Nature::State,
         false,
         Text::tr("Combo"),
         Text::tr("Sets what each step counts for in the combo."),
         numbers(1, 1),
         {{Text::tr("Hit"), Text::tr("times"), Text::tr("What a hit adds to the combo."), Integer},
          {Text::tr("Miss", "combo field"), Text::tr("times"), Text::tr("What a miss adds to the miss combo."),
           Integer}}},
        {"SPEEDS",
         Nature::State,
         false,
         Text::tr("Speed"),
         Text::tr("Stretches the whole note field, at once or over a ramp."),
         numbers(1),
         {{Text::tr("Ratio"), Text::tr("times"), Text::tr("Multiplies the player’s speed.")},
          {Text::tr("Ramp"), {}, Text::tr("How long it takes to get there; 0 is at once.")},
          {Text::tr("Ramp in"), {}, Text::tr("The unit of the ramp."), Choice, {beats, Text::tr("seconds")}}}},
        {"SCROLLS",
         Nature::State,
         false,
         Text::tr("Scroll"),
         Text::tr("Sets the spacing of the notes from here on, without changing when they are due."),
         numbers(1),
         {{Text::tr("Ratio"), Text::tr("times"),
           Text::tr("0 stacks the notes, and a negative ratio runs backwards.")}}},
        {"FAKES",
         Nature::Span,
         false,
         Text::tr("Fake"),
         Text::tr("Shows the notes of a span without judging them."),
         numbers(1),
         {{length, beats, Text::tr("The row at the end is judged again.")}}},
        {"LABELS",
         Nature::State,
         false,
         Text::tr("Label"),
         Text::tr("Names a part of the song."),
         texts({"Song Start"}),
         {{Text::tr("Name"), {}, Text::tr("Any text without a comma or an equals sign."), Words}}},
        pictureKind("BGCHANGES", Text::tr("Background"), Text::tr("Changes the picture or movie behind the notes."),
                    songBackgroundName),
        pictureKind("BGCHANGES2", Text::tr("Background 2"), Text::tr("Changes the layer drawn over the background."),
                    songBackgroundName),
        pictureKind("FGCHANGES", Text::tr("Foreground"), Text::tr("Starts an animation in front of the notes."), "fg"),
    }};
}

QString objectionToPicture(const Segment& change)
{
    for (const QString& file : {change.texts.value(0), change.texts.value(6)}) {
        if (file.contains(".ini", Qt::CaseInsensitive) || file.contains(".xml", Qt::CaseInsensitive)) {
            return Text::tr("StepMania 5 and ITGmania do not show .ini or .xml files.");
        }
    }
    return {};
}

QString objectionToValues(const Segment& segment, SegmentKind kind, Format format)
{
    using enum SegmentKind;
    const double value = segment.value();
    if (isRawTempo(kind, format)) {
        return value == 0 ? Text::tr("The value must be a number other than 0.") : QString();
    }
    switch (kind) {
    case Bpm:
    case Stop:
        if (value < 0) {
            return Text::tr("Only an .sm can have a negative BPM or stop. Use a warp.");
        }
        [[fallthrough]];
    case Delay:
        return value <= 0 ? Text::tr("The value must be a number above 0.") : QString();
    case Warp:
    case Fake:
        return segment.length() <= Row(0) ? Text::tr("The length must be at least 1/48 beat.") : QString();
    case TimeSignature:
        return value < 1 || segment.numbers[1] < 1 ? Text::tr("Both numbers must be at least 1.") : QString();
    case Speed:
        return segment.numbers[1] < 0 ? Text::tr("The ramp cannot be negative.") : QString();
    default:
        return isTiming(kind) ? QString() : objectionToPicture(segment);
    }
}

} // namespace

const KindInfo& infoOf(SegmentKind kind)
{
    static const auto kinds = describeKinds();
    return kinds.at(static_cast<std::size_t>(kind));
}

std::optional<SegmentKind> kindOfTag(std::string_view name)
{
    if (name == "BGCHANGES1" || name == "ANIMATIONS") {
        return SegmentKind::Background;
    }
    if (name == "FREEZES") {
        return SegmentKind::Stop;
    }
    static const auto tags = [] {
        PerKind<std::string_view> all;
        std::ranges::for_each(allKinds, [&](SegmentKind kind) { all[kind] = infoOf(kind).tag; });
        return all;
    }();
    const auto found = std::ranges::find_if(allKinds, [&](SegmentKind kind) { return name == tags[kind]; });
    return found == allKinds.end() ? std::nullopt : std::optional(*found);
}

QString objectionTo(const Segment& segment, SegmentKind kind, Format format)
{
    using enum SegmentKind;
    const bool startsAtZero =
        kind == Bpm || kind == Stop || kind == TimeSignature || kind == Speed || kind == Scroll || kind == Label;
    if (segment.beat < Beat(0) && startsAtZero && !isRawTempo(kind, format)) {
        return Text::tr("It cannot come before beat 0.");
    }
    return objectionToValues(segment, kind, format);
}

bool isSameState(const Segment& a, const Segment& b, SegmentKind kind)
{
    // The game compares 32-bit floats to a millionth, and keeps a tempo in beats a second.
    const float scale = kind == SegmentKind::Bpm ? 60 : 1;
    const auto near = [&](double x, double y) {
        return std::abs(static_cast<float>(x) / scale - static_cast<float>(y) / scale) <= 1e-6F;
    };
    return std::ranges::equal(a.numbers, b.numbers, near) && a.texts == b.texts;
}

bool isNotable(const SegmentList& list, SegmentKind kind)
{
    const KindInfo& info = infoOf(kind);
    return std::ranges::any_of(list, [&](const Segment& segment) {
        return info.nature != Nature::State || !isSameState(segment, info.standard, kind);
    });
}

} // namespace footwork
