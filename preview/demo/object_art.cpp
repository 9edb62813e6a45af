#include "preview/demo/object_art.h"

#include "preview/demo/colours.h"
#include "preview/demo/geometry.h"

#include <numbers>

namespace footwork::demo {
namespace {

using colours::faded;

constexpr float spentOpacity = 0.25F;

QPointF headingOf(const ObjectView& object)
{
    return squared(object.direction) > 0 ? pointOf(unit(object.direction)) : QPointF(1, 0);
}

bool isDoor(Kind kind)
{
    return kind == Kind::PlainDoor || kind == Kind::LockedDoor || kind == Kind::TrapDoor;
}

void drawDoor(Sketch& sketch, const ObjectView& door, const QColor& colour, std::optional<Sprite> button)
{
    const bool isOpen = door.phase == Phase::Open;
    const QPointF half = pointOf(across(door.direction)) * door.radius;
    const QPointF centre = pointOf(door.position);
    sketch.line(centre - half, centre + half, isOpen ? 1 : 3, faded(colour, isOpen ? 0.35F : 1));
    if (button && door.target) {
        const bool isUsed = isOpen == (door.kind == Kind::LockedDoor);
        sketch.sprite(*button, pointOf(*door.target), {1, 0}, faded(Qt::white, isUsed ? spentOpacity : 1));
    }
}

void drawWeapon(Sketch& sketch, const ObjectView& object)
{
    const QPointF centre = pointOf(object.position);
    if (object.phase == Phase::Charging) {
        drawRing(sketch, object.position, 11, colours::danger);
    }
    if (!object.target) {
        return;
    }
    const QPointF target = pointOf(*object.target);
    if (object.kind == Kind::LaserDrone && object.phase == Phase::Firing) {
        sketch.line(centre, target, 4, faded(colours::danger, 0.7F));
        sketch.line(centre, target, 1.2, colours::ninja);
    } else if (object.kind == Kind::LaserDrone && object.phase == Phase::Charging) {
        sketch.line(centre, target, 0.8, faded(colours::danger, 0.5F));
    } else if (object.kind == Kind::GaussTurret && object.phase != Phase::Idle) {
        sketch.sprite(Sprite::Crosshair, target);
    } else if (object.kind == Kind::RocketLauncher) {
        sketch.sprite(Sprite::Rocket, target, headingOf(object));
    }
}

} // namespace

void drawObject(Sketch& sketch, const ObjectView& object)
{
    const auto upright = [&](Sprite sprite, float opacity = 1) {
        sketch.sprite(sprite, pointOf(object.position), {1, 0}, faded(Qt::white, opacity));
    };
    const auto heading = [&](Sprite sprite) { sketch.sprite(sprite, pointOf(object.position), headingOf(object)); };
    drawWeapon(sketch, object);
    switch (object.kind) {
    case Kind::Gold:
        upright(Sprite::Gold, object.phase == Phase::Taken ? 0.1F : 1);
        break;
    case Kind::Mine:
        upright(Sprite::Mine);
        break;
    case Kind::ExitDoor:
        upright(object.phase == Phase::Open ? Sprite::ExitOpen : Sprite::ExitShut);
        break;
    case Kind::ExitSwitch:
        upright(Sprite::ExitSwitch, object.phase == Phase::Taken ? spentOpacity : 1);
        break;
    case Kind::LaunchPad:
        heading(Sprite::LaunchPad);
        break;
    case Kind::OneWay:
        heading(Sprite::OneWay);
        break;
    case Kind::BounceBlock:
        upright(Sprite::BounceBlock);
        break;
    case Kind::PlainDoor:
        drawDoor(sketch, object, colours::steel, {});
        break;
    case Kind::LockedDoor:
        drawDoor(sketch, object, colours::lock, Sprite::LockSwitch);
        break;
    case Kind::TrapDoor:
        drawDoor(sketch, object, colours::trap, Sprite::TrapSwitch);
        break;
    case Kind::Thwump:
        heading(Sprite::Thwump);
        break;
    case Kind::FloorGuard:
        upright(Sprite::FloorGuard);
        break;
    case Kind::ZapDrone:
        heading(Sprite::ZapDrone);
        break;
    case Kind::SeekerDrone:
        heading(Sprite::Seeker);
        break;
    case Kind::LaserDrone:
        heading(Sprite::LaserDrone);
        break;
    case Kind::ChaingunDrone:
        heading(Sprite::ChaingunDrone);
        break;
    case Kind::UnarmedDrone:
        heading(Sprite::UnarmedDrone);
        break;
    case Kind::GaussTurret:
        upright(Sprite::Turret);
        break;
    case Kind::RocketLauncher:
        upright(Sprite::Launcher);
        break;
    }
}

void drawHitbox(Sketch& sketch, const ObjectView& object)
{
    const QColor colour = faded(colours::ninja, 0.6F);
    if (object.phase == Phase::Taken || !(object.radius > 0)) {
        return;
    }
    if (isDoor(object.kind)) {
        // A switch acts within 15 of the ninja's centre, and a plain door within 20.
        sketch.ring(pointOf(object.target.value_or(object.position)), (object.target ? 15 : 20) - ninjaRadius, colour);
    } else if (object.kind == Kind::BounceBlock || object.kind == Kind::Thwump || object.kind == Kind::OneWay) {
        const QPointF half(object.radius, object.radius);
        sketch.polyline(QRectF(pointOf(object.position) - half, pointOf(object.position) + half), sketch.hair(),
                        colour);
    } else {
        sketch.ring(pointOf(object.position), object.radius, colour);
    }
}

void drawRing(Sketch& sketch, Vec centre, double radius, const QColor& colour)
{
    const int sides = std::clamp(static_cast<int>(1.5 * radius / sketch.hair()), 10, 40);
    QPolygonF ring;
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / sides;
        ring << pointOf(centre + Vec{std::cos(angle), std::sin(angle)} * radius);
    }
    sketch.polyline(ring, sketch.hair(), colour);
}

void drawEvent(Sketch& sketch, const Event& event, double age)
{
    const double progress = age / eventFrames;
    const auto left = static_cast<float>(std::clamp(1 - progress, 0.0, 1.0));
    if (event.type == Event::Type::Shot) {
        sketch.line(pointOf(event.position), pointOf(event.end), 1.2, faded(colours::gold, left));
    } else if (event.type != Event::Type::Jump) {
        drawRing(sketch, event.position, 12 + 8 * progress, faded(colours::of(event.type), left));
    }
}

} // namespace footwork::demo
