#include "core/text/text.h"
#include "core/theme/commands/command_rows.h"

#include <cmath>

namespace footwork::theme {
namespace {

int wholeNumber(double number)
{
    return std::isfinite(number) ? static_cast<int>(std::clamp(number, -1e9, 1e9)) : 0;
}

CommandSpec blendRow(In dialects, std::vector<std::string_view> modes)
{
    return {"blend",
            dialects,
            {wordParameter("mode", "BlendMode_", std::move(modes))},
            Text::tr("Chooses how the picture combines with what is behind it."),
            [](Call& c) { c.actor.look.blend = static_cast<BlendMode>(c.word(0)); }};
}

Rows baseRows()
{
    Rows rows{
        {"basezoom",
         In::Sm5,
         {{"factor"}},
         Text::tr("Multiplies every zoom."),
         [](Call& c) { c.actor.look.baseZoom.fill(c.number(0)); }},
        {"basealpha",
         In::Sm5,
         {{"alpha"}},
         Text::tr("Multiplies the opacity."),
         [](Call& c) { c.actor.look.baseAlpha = c.number(0); }},
        {"setsize",
         In::Sm5,
         {{"width"}, {"height"}},
         Text::tr("Sets the unzoomed size."),
         [](Call& c) { c.actor.look.size = {c.number(0), c.number(1)}; }},
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        rows.push_back({"basezoom" + axisName(axis),
                        axis < 2 ? In::Lua : In::Sm5,
                        {{"factor"}},
                        Text::tr("Multiplies the zoom along that axis."),
                        [axis](Call& c) { c.actor.look.baseZoom[axis] = c.number(0); }});
        rows.push_back({"baserotation" + axisName(axis),
                        In::Sm5,
                        {{"degrees"}},
                        Text::tr("Adds to the rotation about that axis."),
                        [axis](Call& c) { c.actor.look.baseRotation[axis] = c.number(0); }});
    }
    return rows;
}

void testMasks(Call& call, bool isOn)
{
    call.actor.look.mask.test = isOn ? MaskLook::Test::Outside : MaskLook::Test::Off;
}

Lens& lensOf(Call& call)
{
    std::optional<Lens>& lens = call.actor.look.lens;
    return lens ? *lens : lens.emplace();
}

/// These matter only between actors, or to a group of them.
Rows maskAndLensRows()
{
    return {
        {"zbuffer",
         In::All,
         {flagParameter()},
         Text::tr("Switches ztest and zwrite together."),
         [](Call& c) {
             testMasks(c, c.flag(0));
             c.actor.look.mask.writes = c.flag(0);
         }},
        {"ztest",
         In::All,
         {flagParameter()},
         Text::tr("Lets masks hide the actor."),
         [](Call& c) { testMasks(c, c.flag(0)); }},
        {"ztestmode",
         In::All,
         {wordParameter("mode", "ZTestMode_", {"Off", "WriteOnPass", "WriteOnFail"})},
         Text::tr("Chooses which side of a mask shows the actor."),
         [](Call& c) { c.actor.look.mask.test = static_cast<MaskLook::Test>(c.word(0)); }},
        {"zwrite",
         In::All,
         {flagParameter()},
         Text::tr("Makes the actor mask those drawn later."),
         [](Call& c) { c.actor.look.mask.writes = c.flag(0); }},
        {"clearzbuffer",
         In::All,
         {flagParameter()},
         Text::tr("Forgets the masks before drawing."),
         [](Call& c) { c.actor.look.mask.clears = c.flag(0); }},
        {"MaskSource",
         In::Sm5,
         {optionalParameter("clearsMasks", Parameter::Kind::Flag)},
         Text::tr("Makes the actor an invisible mask."),
         [](Call& c) {
             c.actor.look.blend = BlendMode::NoEffect;
             c.actor.look.mask.writes = true;
             c.actor.look.mask.clears |= c.flag(0);
         }},
        {"MaskDest", In::Sm5, {}, Text::tr("Lets masks hide the actor."), [](Call& c) { testMasks(c, true); }},
        {"player",
         In::Sm5,
         {{"player", Parameter::Kind::Anything}},
         Text::tr("Shows the actor only if that player has joined. In the preview both have."),
         [](Call& c) { c.actor.look.isVisible = true; }},
        {"fov",
         In::Lua,
         {{"degrees"}},
         Text::tr("Gives a group of actors perspective."),
         [](Call& c) { lensOf(c).degrees = c.number(0); }},
        {"vanishpoint",
         In::Sm5,
         {{"x"}, {"y"}},
         Text::tr("Sets a group's vanishing point."),
         [](Call& c) { lensOf(c).vanishingPoint = {c.number(0), c.number(1)}; }},
    };
}

} // namespace

Rows drawingRows()
{
    Rows rows{
        {"horizalign",
         In::All,
         {wordParameter("side", "HorizAlign_", {"Left", "Center", "Right"})},
         Text::tr("Chooses which part of the actor is at its x."),
         [](Call& c) { c.actor.look.align.setX(c.number(0) / 2); }},
        {"vertalign",
         In::All,
         {wordParameter("side", "VertAlign_", {"Top", "Middle", "Bottom"})},
         Text::tr("Chooses which part of the actor is at its y."),
         [](Call& c) { c.actor.look.align.setY(c.number(0) / 2); }},
        {"halign",
         In::Sm5,
         {{"fraction"}},
         Text::tr("Aligns from 0, left, to 1, right."),
         [](Call& c) { c.actor.look.align.setX(c.number(0)); }},
        {"valign",
         In::Sm5,
         {{"fraction"}},
         Text::tr("Aligns from 0, top, to 1, bottom."),
         [](Call& c) { c.actor.look.align.setY(c.number(0)); }},
        {"align",
         In::Sm5,
         {{"across"}, {"down"}},
         Text::tr("Sets halign and valign."),
         [](Call& c) { c.actor.look.align = {c.number(0), c.number(1)}; }},
        {"hidden",
         In::Old,
         {flagParameter()},
         Text::tr("Hides the actor. Its tweens go on."),
         [](Call& c) { c.actor.look.isVisible = !c.flag(0); }},
        {"hidden",
         In::Sm5,
         {{"on", Parameter::Kind::Anything}},
         Text::tr("Reports an error, and hides. Use visible."),
         [](Call& c) {
             c.complain(Text::tr("StepMania 5 has retired “hidden”, which now always hides. Use “visible”."));
             c.actor.look.isVisible = false;
         }},
        {"visible",
         In::Lua,
         {flagParameter()},
         Text::tr("Shows or hides the actor. Its tweens go on."),
         [](Call& c) { c.actor.look.isVisible = c.flag(0); }},
        {"hide_if",
         In::Sm5,
         {{"condition", Parameter::Kind::Anything}},
         Text::tr("Hides the actor if that is true."),
         [](Call& c) { c.actor.look.isVisible = c.actor.look.isVisible && !c.flag(0); }},
        {"shadowlength",
         In::All,
         {{"distance"}},
         Text::tr("Casts a shadow down and to the right."),
         [](Call& c) { c.actor.look.shadow = {c.number(0), c.number(0)}; }},
        {"shadowlengthx",
         In::Sm5,
         {{"distance"}},
         Text::tr("Casts the shadow to the right."),
         [](Call& c) { c.actor.look.shadow.setX(c.number(0)); }},
        {"shadowlengthy",
         In::Sm5,
         {{"distance"}},
         Text::tr("Casts the shadow down."),
         [](Call& c) { c.actor.look.shadow.setY(c.number(0)); }},
        {"shadowcolor",
         In::Sm5,
         {colourParameter()},
         Text::tr("Sets the shadow's colour."),
         [](Call& c) { c.actor.look.shadowColour = c.colour(0); }},
        blendRow(In::Old, {"Normal", "Add", "NoEffect"}),
        blendRow(In::Sm5, {"Normal", "Add", "NoEffect", "Subtract", "Modulate", "CopySrc", "AlphaMask", "AlphaKnockOut",
                           "AlphaMultiply", "WeightedMultiply", "InvertDest"}),
        {"additiveblend",
         In::Old,
         {flagParameter()},
         Text::tr("Adds the picture's light to what is behind it."),
         [](Call& c) { c.actor.look.blend = c.flag(0) ? BlendMode::Add : BlendMode::Normal; }},
        {"draworder",
         In::All,
         {{"order"}},
         Text::tr("Actors with a higher order are drawn in front."),
         [](Call& c) { c.actor.look.drawOrder = wholeNumber(c.number(0)); }},
        {"backfacecull",
         In::All,
         {flagParameter()},
         Text::tr("Hides the actor while its back is turned."),
         [](Call& c) { c.actor.look.cull = c.flag(0) ? CullMode::Back : CullMode::None; }},
        {"cullmode",
         In::All,
         {wordParameter("face", "CullMode_", {"None", "Back", "Front"})},
         Text::tr("Chooses a face that is not drawn."),
         [](Call& c) { c.actor.look.cull = static_cast<CullMode>(c.word(0)); }},
    };
    std::ranges::move(baseRows(), std::back_inserter(rows));
    std::ranges::move(maskAndLensRows(), std::back_inserter(rows));
    return rows;
}

Rows spriteRows()
{
    return {
        {"animate",
         In::All,
         {flagParameter()},
         Text::tr("Runs or holds the frames of a sheet."),
         [](Call& c) { c.actor.look.sprite.isAnimating = c.flag(0); }},
        {"setstate",
         In::All,
         {{"frame"}},
         Text::tr("Shows a frame of the sheet, counted from 0."),
         [](Call& c) {
             c.actor.look.sprite.firstFrame = std::max(0, wholeNumber(c.number(0)));
             c.actor.look.sprite.animationTime = 0;
         }},
        {"texturewrapping",
         In::All,
         {flagParameter()},
         Text::tr("Repeats the picture beyond its edges."),
         [](Call& c) { c.actor.look.sprite.wrapsTexture = c.flag(0); }},
        {"customtexturerect",
         In::All,
         {{"left"}, {"top"}, {"right"}, {"bottom"}},
         Text::tr("Shows that part of the texture, which runs from 0 to 1."),
         [](Call& c) {
             c.actor.look.sprite.textureRect = {c.number(0), c.number(1), c.number(2), c.number(3)};
             c.actor.look.sprite.textureShift = {};
             c.actor.look.sprite.wrapsTexture = true;
         }},
        {"texcoordvelocity",
         In::All,
         {{"x"}, {"y"}},
         Text::tr("Scrolls the texture by so many of its sizes a second."),
         [](Call& c) {
             c.actor.look.sprite.textureVelocity = {c.number(0), c.number(1)};
             c.actor.look.sprite.wrapsTexture = true;
         }},
        {"stretchtexcoords",
         In::All,
         {{"x"}, {"y"}},
         Text::tr("Shifts the texture by so many of its sizes."),
         [](Call& c) {
             c.actor.look.sprite.textureShift += {c.number(0), c.number(1)};
             c.actor.look.sprite.wrapsTexture = true;
         }},
        {"scaletoclipped",
         In::All,
         {{"width"}, {"height"}},
         Text::tr("Takes that size, showing the middle of the picture unstretched."),
         [](Call& c) {
             const QSizeF wanted(c.number(0), c.number(1));
             const QSizeF own = c.actor.look.size;
             if (wanted.isEmpty() || own.isEmpty()) {
                 return;
             }
             const QSizeF covering = own.scaled(wanted, Qt::KeepAspectRatioByExpanding);
             const double across = (1 - wanted.width() / covering.width()) / 2;
             const double down = (1 - wanted.height() / covering.height()) / 2;
             c.actor.look.sprite.textureRect = {across, down, 1 - across, 1 - down};
             c.actor.look.size = wanted;
             c.destination().zoom = {1, 1, 1};
         }},
    };
}

Rows textRows()
{
    return {
        {"settext",
         In::Lua,
         {{"text", Parameter::Kind::Text}},
         Text::tr("Replaces the text."),
         [](Call& c) {
             constexpr std::size_t longestText = 2000;
             c.actor.look.text.text = c.text(0).substr(0, longestText);
         }},
        {"maxwidth",
         In::All,
         {{"width"}},
         Text::tr("Squeezes text that is wider."),
         [](Call& c) { c.actor.look.text.maxWidth = c.number(0); }},
        {"maxheight",
         In::Lua,
         {{"height"}},
         Text::tr("Squeezes text that is taller."),
         [](Call& c) { c.actor.look.text.maxHeight = c.number(0); }},
        {"wrapwidthpixels",
         In::All,
         {{"width"}},
         Text::tr("Breaks lines between words at that width."),
         [](Call& c) { c.actor.look.text.wrapWidth = c.number(0); }},
        {"vertspacing",
         In::Sm5,
         {{"distance"}},
         Text::tr("Adds space between lines."),
         [](Call& c) { c.actor.look.text.extraLineSpacing = c.number(0); }},
        {"uppercase",
         In::Sm5,
         {flagParameter()},
         Text::tr("Shows the text in capitals."),
         [](Call& c) { c.actor.look.text.isUppercase = c.flag(0); }},
        {"strokecolor",
         In::Sm5,
         {colourParameter()},
         Text::tr("Colours the outline, if the font has one."),
         [](Call& c) { c.actor.look.text.strokeColour = c.colour(0); }},
        {"NoStroke", In::Sm5, {}, Text::tr("Hides the outline."), [](Call& c) { c.actor.look.text.strokeColour = {}; }},
        {"textglowmode",
         In::Sm5,
         {wordParameter("part", "TextGlowMode_", {"Inner", "Stroke", "Both"})},
         Text::tr("Chooses whether the letters, their outline or both glow. Not previewed."),
         showsNothing},
    };
}

} // namespace footwork::theme
