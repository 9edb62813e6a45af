#include "core/text/text.h"
#include "core/theme/commands/command_rows.h"

namespace footwork::theme {
namespace {

using enum Effect::Kind;

/// A preview has no music, so beats pass at 120 a minute.
constexpr double beatsPerSecond = 2;

CommandSpec starter(const char* name, In dialects, Effect::Kind kind, const QString& help)
{
    return {name, dialects, {}, help, [kind](Call& c) { c.actor.effect.start(kind); }};
}

void setTiming(Call& call, const Effect::Timing& timing)
{
    if (std::min({timing.toHalf, timing.atHalf, timing.toFull, timing.atFull, timing.atZero}) < 0 ||
        timing.length() <= 0) {
        call.complain(Text::tr("An effect's times cannot be negative, or all be 0."));
    } else {
        call.actor.effect.timing = timing;
    }
}

/// `shares` are of the period.
CommandSpec beater(const char* name, const Effect::Timing& shares, const QString& help)
{
    return {name, In::Sm5, {optionalParameter("period")}, help, [shares](Call& c) {
                const double period = c.number(0, 1);
                c.actor.effect.start(Pulse);
                c.actor.effect.magnitude = {1, 1.125, 1};
                setTiming(c, {0, shares.atHalf * period, shares.toFull * period, 0, shares.atZero * period});
            }};
}

CommandSpec clockRow(In dialects, std::vector<std::string_view> clocks)
{
    const Parameter clock = wordParameter("clock", "", std::move(clocks));
    return {"effectclock",
            dialects,
            {clock},
            Text::tr("Chooses what the effect keeps time by. The preview counts beats at 120 a minute."),
            [clock](Call& c) {
                const std::string_view name = clock.words[c.word(0)];
                const bool countsBeats =
                    name.starts_with("beat") || (name == "bgm" && c.actor.dialect != Dialect::Sm39);
                c.actor.effect.clockRate = countsBeats ? beatsPerSecond : 1;
            }};
}

} // namespace

Rows effectRows()
{
    return {
        starter("diffuseblink", In::All, DiffuseBlink, Text::tr("Switches the tint between the two effect colours.")),
        starter("diffuseshift", In::All, DiffuseShift, Text::tr("Sways the tint between the two effect colours.")),
        starter("diffuseramp", In::Lua, DiffuseRamp,
                Text::tr("Slides the tint from effect colour 2 to 1, repeatedly.")),
        starter("glowblink", In::All, GlowBlink, Text::tr("Switches the glow between the two effect colours.")),
        starter("glowshift", In::All, GlowShift, Text::tr("Sways the glow between the two effect colours.")),
        starter("glowramp", In::Sm5, GlowRamp, Text::tr("Slides the glow from effect colour 2 to 1, repeatedly.")),
        starter("rainbow", In::All, Rainbow, Text::tr("Runs the tint through the hues.")),
        starter("wag", In::All, Wag, Text::tr("Rocks by the magnitude, in degrees.")),
        starter("bounce", In::All, Bounce,
                Text::tr("Hops by the magnitude. Before StepMania 5 that starts out along z.")),
        starter("bob", In::All, Bob, Text::tr("Floats by the magnitude. Before StepMania 5 that starts out along z.")),
        starter("pulse", In::All, Pulse, Text::tr("Zooms between the magnitude's x and y.")),
        starter("spin", In::All, Spin, Text::tr("Turns by the magnitude each second, once no step is queued.")),
        starter("vibrate", In::All, Vibrate, Text::tr("Shakes by up to the magnitude.")),
        beater("thump", {0, 0, 0.75, 0, 0.25}, Text::tr("Swells at once, and shrinks back slowly.")),
        beater("heartbeat", {0, 0.125, 0.125, 0, 0.75}, Text::tr("Swells briefly, and rests.")),
        starter("stopeffect", In::All, None, Text::tr("Ends the effect.")),
        {"effectcolor1",
         In::All,
         {colourParameter()},
         Text::tr("Sets the first colour. It must follow the effect."),
         [](Call& c) { c.actor.effect.colour1 = c.colour(0); }},
        {"effectcolor2",
         In::All,
         {colourParameter()},
         Text::tr("Sets the second colour. It must follow the effect."),
         [](Call& c) { c.actor.effect.colour2 = c.colour(0); }},
        {"effectmagnitude",
         In::All,
         {{"x"}, {"y"}, {"z"}},
         Text::tr("Sets the strength. It must follow the effect."),
         [](Call& c) { c.actor.effect.magnitude = {c.number(0), c.number(1), c.number(2)}; }},
        {"effectperiod",
         In::All,
         {{"seconds"}},
         Text::tr("Sets the length of a cycle. It must follow the effect."),
         [](Call& c) {
             if (c.isSm5() && c.number(0) <= 0) {
                 c.complain(Text::tr("An effect's period must be more than 0."));
             } else {
                 c.actor.effect.setPeriod(c.number(0));
             }
         }},
        {"effectoffset",
         In::All,
         {{"seconds"}},
         Text::tr("Runs the effect that far ahead."),
         [](Call& c) { c.actor.effect.offset = c.number(0); }},
        {"effectdelay",
         In::Old,
         {{"seconds"}},
         Text::tr("Rests between cycles."),
         [](Call& c) { c.actor.effect.timing.atFull = c.number(0); }},
        {"effecttiming",
         In::Sm5,
         {{"toHalf"}, {"atHalf"}, {"toFull"}, {"atZero"}, optionalParameter("atFull")},
         Text::tr("Sets the seconds of each part of a cycle."),
         [](Call& c) { setTiming(c, {c.number(0), c.number(1), c.number(2), c.number(4), c.number(3)}); }},
        {"effect_hold_at_full",
         In::Sm5,
         {{"seconds"}},
         Text::tr("Rests at the end of each cycle."),
         [](Call& c) {
             Effect::Timing timing = c.actor.effect.timing;
             timing.atFull = c.number(0);
             setTiming(c, timing);
         }},
        clockRow(In::Sm39, {"timer", "bgm"}),
        clockRow(In::Itg, {"timer", "bgm", "beat", "music"}),
        clockRow(In::Sm5, {"timer", "bgm", "beat", "music", "timerglobal", "beatnooffset", "musicnooffset"}),
    };
}

} // namespace footwork::theme
