#include "core/text/text.h"
#include "core/theme/commands/command_rows.h"

#include <cmath>

namespace footwork::theme {
namespace {

constexpr auto number = Parameter::Kind::Number;
constexpr Handles bothPositions{Handle::X, Handle::Y};
constexpr Handles bothZooms{Handle::ZoomX, Handle::ZoomY};

/// A command whose one number is a property.
CommandSpec setter(std::string name, In dialects, const char* parameter, Handles handles, const QString& help,
                   std::function<void(Call&)> apply)
{
    return {std::move(name), dialects, {{parameter, number, handles}}, help, std::move(apply), handles};
}

void zoomEvenly(Call& call, double zoom)
{
    Vector3& zooms = call.destination().zoom;
    zooms = {zoom, zoom, call.isSm5() ? zoom : zooms[2]};
}

void zoomToSize(Call& call, std::size_t axis, double size)
{
    const QSizeF own = call.actor.look.size;
    call.destination().zoom.at(axis) = size / (axis == 0 ? own.width() : own.height());
}

void moveTo(Call& call, double x, double y)
{
    call.destination().position[0] = x;
    call.destination().position[1] = y;
}

void stretchTo(Call& call, double left, double top, double right, double bottom)
{
    moveTo(call, (left + right) / 2, (top + bottom) / 2);
    zoomToSize(call, 0, right - left);
    zoomToSize(call, 1, bottom - top);
}

void scaleTo(Call& call, bool covers)
{
    const auto edge = [&](std::size_t index) {
        return call.actor.dialect == Dialect::Sm39 ? std::trunc(call.number(index)) : call.number(index);
    };
    const double width = edge(2) - edge(0);
    const double height = edge(3) - edge(1);
    const Look& look = call.actor.look;
    const QPointF anchor = call.isSm5() ? look.align : QPointF(0.5, 0.5);
    moveTo(call, edge(0) + width * anchor.x(), edge(1) + height * anchor.y());
    Vector3& rotation = call.destination().rotation;
    rotation = {height < 0 ? 180 : rotation[0], width < 0 ? 180 : rotation[1], rotation[2]};
    const double across = std::abs(width / look.size.width());
    const double down = std::abs(height / look.size.height());
    zoomEvenly(call, covers ? std::max(across, down) : std::min(across, down));
}

void addAxisRows(Rows& rows, std::size_t axis)
{
    const std::string name = axisName(axis);
    const QString letter = QString::fromStdString(name);
    const Handles position = std::array<Handles, 3>{Handle::X, Handle::Y, {}}.at(axis);
    const Handles zoom = std::array<Handles, 3>{Handle::ZoomX, Handle::ZoomY, {}}.at(axis);
    const auto add = [axis](Call& c) { c.destination().position[axis] += c.number(0); };
    rows.push_back(setter(name, In::All, "position", position, Text::tr("Sets the position along %1.").arg(letter),
                          [axis](Call& c) { c.destination().position[axis] = c.number(0); }));
    rows.push_back({"add" + name,
                    In::All,
                    {{"distance", number, position}},
                    Text::tr("Moves along %1, from where the last step ends.").arg(letter),
                    add});
    if (axis < 2) {
        rows.push_back({name + "offset",
                        In::Sm39,
                        {{"distance", number, position}},
                        Text::tr("The early name of add%1, which 3.9 final rejects.").arg(letter),
                        add});
    }
    rows.push_back(setter("zoom" + name, In::All, "factor", zoom, Text::tr("Sets the zoom along %1.").arg(letter),
                          [axis](Call& c) { c.destination().zoom[axis] = c.number(0); }));
    rows.push_back(setter("rotation" + name, In::All, "degrees", axis == 2 ? Handle::Rotation : Handles(),
                          Text::tr("Sets the rotation about %1.").arg(letter),
                          [axis](Call& c) { c.destination().rotation[axis] = c.number(0); }));
    rows.push_back({"addrotation" + name,
                    In::Sm5,
                    {{"degrees"}},
                    Text::tr("Adds to the rotation about %1.").arg(letter),
                    [axis](Call& c) { c.destination().rotation[axis] += c.number(0); }});
    rows.push_back(
        {std::array{"pitch", "heading", "roll"}.at(axis),
         In::All,
         {{"degrees"}},
         Text::tr("Turns further about the screen's own %1 axis.").arg(letter),
         [axis](Call& c) { c.destination().turn = turnedFurther(c.destination().turn, axis, c.number(0)); }});
}

Rows areaRows()
{
    const std::vector<Parameter> box{{"left"}, {"top"}, {"right"}, {"bottom"}};
    const Handles all = bothPositions | bothZooms;
    return {
        {"xy",
         In::Sm5,
         {{"x", number, Handle::X}, {"y", number, Handle::Y}},
         Text::tr("Sets x and y."),
         [](Call& c) { moveTo(c, c.number(0), c.number(1)); },
         bothPositions},
        {"Center",
         In::Sm5,
         {},
         Text::tr("Moves to the centre of the screen."),
         [](Call& c) { moveTo(c, c.screen.width() / 2, c.screen.height() / 2); },
         bothPositions},
        {"CenterX",
         In::Sm5,
         {},
         Text::tr("Moves to halfway across the screen."),
         [](Call& c) { c.destination().position[0] = c.screen.width() / 2; },
         Handle::X},
        {"CenterY",
         In::Sm5,
         {},
         Text::tr("Moves to halfway down the screen."),
         [](Call& c) { c.destination().position[1] = c.screen.height() / 2; },
         Handle::Y},
        setter("zoom", In::All, "factor", bothZooms, Text::tr("Sets the zoom along x and y, and in StepMania 5 z."),
               [](Call& c) { zoomEvenly(c, c.number(0)); }),
        setter("zoomtowidth", In::All, "width", Handle::ZoomX, Text::tr("Zooms along x to that width."),
               [](Call& c) { zoomToSize(c, 0, c.number(0)); }),
        setter("zoomtoheight", In::All, "height", Handle::ZoomY, Text::tr("Zooms along y to that height."),
               [](Call& c) { zoomToSize(c, 1, c.number(0)); }),
        {"zoomto",
         In::Lua,
         {{"width", number, Handle::ZoomX}, {"height", number, Handle::ZoomY}},
         Text::tr("Zooms to that size."),
         [](Call& c) {
             zoomToSize(c, 0, c.number(0));
             zoomToSize(c, 1, c.number(1));
         },
         bothZooms},
        {"stretchto", In::All, box, Text::tr("Moves and zooms to fill a rectangle exactly."),
         [](Call& c) { stretchTo(c, c.number(0), c.number(1), c.number(2), c.number(3)); }, all},
        {"FullScreen",
         In::Sm5,
         {},
         Text::tr("Stretches over the whole screen."),
         [](Call& c) { stretchTo(c, 0, 0, c.screen.width(), c.screen.height()); },
         all},
        {"scaletofit", In::All, box, Text::tr("Moves and zooms evenly to fit inside a rectangle."),
         [](Call& c) { scaleTo(c, false); }, all},
        {"scaletocover", In::All, box, Text::tr("Moves and zooms evenly to cover a rectangle."),
         [](Call& c) { scaleTo(c, true); }, all},
        {"skewx",
         In::Lua,
         {{"amount"}},
         Text::tr("Slants sideways."),
         [](Call& c) { c.destination().skew[0] = c.number(0); }},
        {"skewy",
         In::Sm5,
         {{"amount"}},
         Text::tr("Slants up or down."),
         [](Call& c) { c.destination().skew[1] = c.number(0); }},
        {"aux",
         In::Lua,
         {{"number"}},
         Text::tr("Tweens a spare number."),
         [](Call& c) { c.destination().aux = c.number(0); }},
    };
}

CommandSpec cornerRow(const std::string& name, In dialects, const QString& help, std::vector<std::size_t> corners)
{
    return {name, dialects, {colourParameter()}, help, [corners = std::move(corners)](Call& c) {
                for (const std::size_t corner : corners) {
                    c.destination().diffuse.at(corner) = c.colour(0);
                }
            }};
}

CommandSpec getter(std::string name, In dialects, const QString& help, std::function<double(const Actor&)> read)
{
    return {std::move(name), dialects, {}, help, [read = std::move(read)](Call& c) { c.result = read(c.actor); }};
}

} // namespace

Rows placementRows()
{
    Rows rows;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        addAxisRows(rows, axis);
    }
    std::ranges::move(areaRows(), std::back_inserter(rows));
    for (std::size_t side = 0; side < 4; ++side) {
        const std::string name = std::array{"left", "top", "right", "bottom"}.at(side);
        rows.push_back({"crop" + name,
                        In::All,
                        {{"fraction"}},
                        Text::tr("Cuts a share of the size off that side."),
                        [side](Call& c) { c.destination().crop[side] = c.number(0); }});
        rows.push_back({"fade" + name,
                        In::All,
                        {{"fraction"}},
                        Text::tr("Fades that side out over a share of the size."),
                        [side](Call& c) { c.destination().fade[side] = c.number(0); }});
    }
    return rows;
}

Rows colourRows()
{
    const QString edge = Text::tr("Tints the two corners of that edge.");
    const QString corner = Text::tr("Tints that corner.");
    return {
        cornerRow("diffuse", In::All, Text::tr("Multiplies the picture by a colour."), {0, 1, 2, 3}),
        {"diffusealpha",
         In::All,
         {{"alpha"}},
         Text::tr("Sets the opacity, from 0 to 1."),
         [](Call& c) {
             for (Rgba& colour : c.destination().diffuse) {
                 colour[alpha] = c.number(0);
             }
         }},
        {"diffusecolor",
         In::All,
         {colourParameter()},
         Text::tr("Tints, and keeps the opacity."),
         [](Call& c) {
             for (Rgba& colour : c.destination().diffuse) {
                 std::copy_n(c.colour(0).begin(), alpha, colour.begin());
             }
         }},
        cornerRow("diffuseleftedge", In::All, edge, {0, 2}),
        cornerRow("diffuserightedge", In::All, edge, {1, 3}),
        cornerRow("diffusetopedge", In::All, edge, {0, 1}),
        cornerRow("diffusebottomedge", In::All, edge, {2, 3}),
        cornerRow("diffuseupperleft", In::Lua, corner, {0}),
        cornerRow("diffuseupperright", In::Lua, corner, {1}),
        cornerRow("diffuselowerleft", In::Lua, corner, {2}),
        cornerRow("diffuselowerright", In::Lua, corner, {3}),
        {"glow",
         In::All,
         {colourParameter()},
         Text::tr("Lays a flat colour over the picture's shape."),
         [](Call& c) { c.destination().glow = c.colour(0); }},
        {"glowmode",
         In::Sm39,
         {wordParameter("mode", "", {"Whiten", "Brighten"})},
         Text::tr("Chooses how the glow is drawn, from the end of the step."),
         [](Call& c) { c.destination().glowBrightens = c.flag(0); }},
        {"fadecolor",
         In::Sm39,
         {colourParameter()},
         Text::tr("Sets the colour that faded sides end in."),
         [](Call& c) { c.destination().fadeColour = c.colour(0); }},
    };
}

Rows readingRows()
{
    Rows rows{
        getter("GetZoom", In::Lua, Text::tr("The zoom along x after the last step."),
               [](const Actor& a) { return a.queue.destination().zoom[0]; }),
        getter("GetWidth", In::Lua, Text::tr("The unzoomed width."),
               [](const Actor& a) { return a.look.size.width(); }),
        getter("GetHeight", In::Lua, Text::tr("The unzoomed height."),
               [](const Actor& a) { return a.look.size.height(); }),
        getter("GetTweenTimeLeft", In::Sm5, Text::tr("The seconds until the last step ends."), &Actor::timeLeft),
        getter("getaux", In::Lua, Text::tr("The spare number now."),
               [](const Actor& a) { return a.queue.current().aux; }),
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::string letter = std::array{"X", "Y", "Z"}.at(axis);
        rows.push_back(getter("Get" + letter, In::Lua, Text::tr("That coordinate now."),
                              [axis](const Actor& a) { return a.queue.current().position[axis]; }));
        rows.push_back(getter("GetDest" + letter, In::Sm5, Text::tr("That coordinate after the last step."),
                              [axis](const Actor& a) { return a.queue.destination().position[axis]; }));
        rows.push_back(getter("GetZoom" + letter, In::Lua, Text::tr("That zoom after the last step."),
                              [axis](const Actor& a) { return a.queue.destination().zoom[axis]; }));
        rows.push_back(getter("GetRotation" + letter, In::Sm5, Text::tr("That rotation after the last step."),
                              [axis](const Actor& a) { return a.queue.destination().rotation[axis]; }));
        rows.push_back(getter("GetBaseZoom" + letter, In::Sm5, Text::tr("That base zoom."),
                              [axis](const Actor& a) { return a.look.baseZoom[axis]; }));
    }
    return rows;
}

} // namespace footwork::theme
