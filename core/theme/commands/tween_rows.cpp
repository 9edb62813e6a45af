#include "core/text/diagnostic.h"
#include "core/text/text.h"
#include "core/theme/commands/command_rows.h"

namespace footwork::theme {
namespace {

using enum Curve::Shape;

void makeRoom(Call& call)
{
    constexpr std::size_t mostTweens = 51;
    constexpr std::size_t mostToPreview = 2000; // 3.9 has no limit of its own.
    if (call.actor.queue.tweens().size() >= mostToPreview) {
        throw Failure("too-many-tweens", Text::tr("Footwork follows at most %1 queued tweens.").arg(mostToPreview));
    }
    if (call.actor.dialect != Dialect::Sm39 && call.actor.queue.tweens().size() >= mostTweens) {
        call.complain(Text::tr("More than %1 tweens are queued, so the game finishes them at once.").arg(mostTweens));
        call.actor.queue.finish();
    }
}

/// False if the time is refused.
bool addTween(Call& call, double seconds, const Curve& curve)
{
    if (seconds < 0) {
        const QString message = Text::tr("A tween cannot take a negative time.");
        if (!call.isSm5()) {
            throw Failure("negative-time", message);
        }
        call.complain(message);
        return false;
    }
    makeRoom(call);
    call.actor.queue.add(seconds, curve);
    return true;
}

void addCue(Call& call, const std::string& cue)
{
    constexpr std::size_t longestCue = 250; // Every snapshot of the actor has a copy.
    makeRoom(call);
    call.actor.queue.addCue(cue.substr(0, longestCue));
}

Curve bezierOf(const Argument& argument)
{
    const auto* points = std::get_if<std::vector<double>>(&argument);
    if (!points || (points->size() != 4 && points->size() != 8)) {
        throw Failure("wrong-argument", Text::tr("A Bézier curve takes a table of 4 or 8 numbers."));
    }
    Curve curve{points->size() == 4 ? Bezier : Bezier2D};
    std::ranges::copy(*points, curve.points.begin());
    return curve;
}

CommandSpec curveRow(const char* name, In dialects, const Curve& curve, const QString& help)
{
    return {name, dialects, {{"seconds"}}, help, [curve](Call& c) { addTween(c, c.number(0), curve); }, {}, curve};
}

Curve through(double x1, double y1, double x2, double y2)
{
    return {Bezier2D, {0, 0, x1, y1, x2, y2, 1, 1}};
}

} // namespace

Rows tweenRows()
{
    const QString windsUp = Text::tr("Adds a step that draws back before it sets off.");
    const QString overshoots = Text::tr("Adds a step that overshoots and comes back.");
    return {
        curveRow("linear", In::All, {Linear}, Text::tr("Adds a step at a steady speed.")),
        curveRow("accelerate", In::All, {Accelerate}, Text::tr("Adds a step that starts slowly.")),
        curveRow("decelerate", In::All, {Decelerate}, Text::tr("Adds a step that ends slowly.")),
        curveRow("spring", In::All, {Spring}, Text::tr("Adds a step that swings about its target.")),
        curveRow("bouncebegin", In::Old, {BounceBegin}, windsUp),
        curveRow("bouncebegin", In::Sm5, through(0.42, -0.42, 2.0 / 3, 0.3), windsUp),
        curveRow("bounceend", In::Old, {BounceEnd}, overshoots),
        curveRow("bounceend", In::Sm5, through(1.0 / 3, 0.7, 0.58, 1.42), overshoots),
        curveRow("smooth", In::Sm5, {Bezier, {0, 0, 1, 1}}, Text::tr("Adds a step that starts and ends slowly.")),
        curveRow("drop", In::Sm5, through(1.0 / 3, 1, 2.0 / 3, 0.5), Text::tr("Adds a step that lingers midway.")),
        {"ease",
         In::Sm5,
         {{"seconds"}, {"amount"}},
         Text::tr("Adds a step that starts slowly at an amount of -100, and ends slowly at 100."),
         [](Call& c) {
             const double lean = std::clamp(c.number(1), -100.0, 100.0) / 300;
             addTween(c, c.number(0), {Bezier, {0, 1.0 / 3 + lean, 2.0 / 3 + lean, 1}});
         }},
        {"bezier",
         In::Sm5,
         {{"seconds"}, {"points", Parameter::Kind::Points}},
         Text::tr("Adds a step along a Bézier curve: a table of 4 values, or of 4 x and y pairs."),
         [](Call& c) { addTween(c, c.number(0), bezierOf(c.arguments[1])); }},
        {"tween",
         In::Sm5,
         {{"seconds"},
          wordParameter("curve", "TweenType_", {"Linear", "Accelerate", "Decelerate", "Spring", "Bezier"}),
          optionalParameter("points", Parameter::Kind::Points)},
         Text::tr("Adds a step with a named curve."),
         [](Call& c) {
             const bool isBezier = c.word(1) == 4;
             addTween(c, c.number(0),
                      isBezier ? bezierOf(c.arguments[2]) : Curve{static_cast<Curve::Shape>(c.word(1))});
         }},
        {"sleep",
         In::All,
         {{"seconds"}},
         Text::tr("Waits. What follows then happens in a jump."),
         [](Call& c) {
             if (addTween(c, c.number(0), {})) {
                 addTween(c, 0, {});
             }
         }},
    };
}

Rows queueRows()
{
    const Parameter name{"name", Parameter::Kind::CommandName};
    return {
        {"stoptweening",
         In::All,
         {},
         Text::tr("Drops all steps, and stays as it is. Before StepMania 5 it then adds a step of 0.0001 s."),
         [](Call& c) {
             c.actor.queue.stop();
             if (!c.isSm5()) {
                 addTween(c, 0.0001, {});
             }
         }},
        {"finishtweening",
         In::All,
         {},
         Text::tr("Jumps to the end of the last step, and drops queued commands."),
         [](Call& c) { c.actor.queue.finish(); }},
        {"hurrytweening",
         In::All,
         {{"factor"}},
         Text::tr("Multiplies the time of every queued step."),
         [](Call& c) { c.actor.queue.hurry(c.number(0)); }},
        {"hibernate",
         In::All,
         {{"seconds"}},
         Text::tr("At once, stops drawing and updating for a time."),
         [](Call& c) { c.actor.hibernation = c.number(0); }},
        {"playcommand",
         In::Sm39,
         {name},
         Text::tr("Runs a named command of a BGAnimation. Other actors ignore it."),
         showsNothing},
        {"playcommand",
         In::Lua,
         {name},
         Text::tr("Runs the actor's named command now."),
         [](Call& c) { c.play(c.text(0)); }},
        {"queuecommand",
         In::Sm39,
         {{"command", Parameter::Kind::Anything}},
         Text::tr("Runs one inline command when the queue gets here, and again as each later step begins."),
         [](Call& c) { addCue(c, c.text(0)); }},
        {"queuecommand",
         In::Lua,
         {name},
         Text::tr("Runs the actor's named command when the queue gets here."),
         [](Call& c) { addCue(c, c.text(0)); }},
        {"queuemessage",
         In::Lua,
         {{"name", Parameter::Kind::Text}},
         Text::tr("When the queue gets here, every actor runs its MessageCommand of that name."),
         [](Call& c) { addCue(c, c.text(0) + "Message"); }},
    };
}

} // namespace footwork::theme
