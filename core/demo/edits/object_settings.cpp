#include "core/demo/edits/object_settings.h"

#include "core/demo/edits/level_edits.h"
#include "core/demo/edits/level_writer.h"
#include "core/text/text.h"

#include <numbers>

namespace footwork::demo {
namespace {

using Index = std::optional<int>;

QString shown(double value)
{
    return QString::fromStdString(writeValue(value));
}

double numberIn(const QString& name, const QString& text, double low, double high)
{
    bool isNumber = false;
    const double value = text.trimmed().replace(',', '.').toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < low || value > high) {
        throw Failure("bad-value", Text::tr("%1 is a number from %2 to %3.").arg(name).arg(low).arg(high));
    }
    return value;
}

ObjectSetting coordinate(const QString& name, std::size_t index)
{
    const int high = (index % 2 == 0 ? columns : rows) * cellSize - 1;
    return {name,
            {},
            [=](const Placement& object) { return shown(object.values.at(index)); },
            [=](Placement& object, const QString& text) { object.values.at(index) = numberIn(name, text, 0, high); },
            true};
}

ObjectSetting choice(const QString& name, const QStringList& choices,
                     const std::function<Index(const Placement&)>& read,
                     const std::function<void(Placement&, int)>& write)
{
    return {name, choices,
            [=](const Placement& object) { return choices.value(read(object).value_or(-1), Text::tr("Other")); },
            [=](Placement& object, const QString& text) {
                if (const auto index = choices.indexOf(text); index >= 0) {
                    write(object, static_cast<int>(index));
                }
            }};
}

QStringList directionNames()
{
    return {Text::tr("Right"), Text::tr("Down"), Text::tr("Left"), Text::tr("Up")};
}

ObjectSetting facing(std::size_t index)
{
    return choice(
        Text::tr("Facing"), directionNames(), [=](const Placement& object) { return object.code(index, 4); },
        [=](Placement& object, int code) { object.values.at(index) = code; });
}

/// Zap, seeker, laser or chaingun.
Index weaponOf(const Placement& drone)
{
    const Index weapon = drone.code(4, 3);
    return weapon ? Index(*weapon + (*weapon > 0 || drone.flag(3) ? 1 : 0)) : std::nullopt;
}

std::vector<ObjectSetting> droneSettings()
{
    constexpr int paths = 6;
    return {
        choice(Text::tr("Weapon"), {Text::tr("Zap"), Text::tr("Seeker"), Text::tr("Laser"), Text::tr("Chaingun")},
               weaponOf,
               [](Placement& drone, int weapon) {
                   drone.values[3] = weapon == 1 ? 1 : 0;
                   drone.values[4] = std::max(weapon - 1, 0);
               }),
        choice(
            Text::tr("Path"),
            {Text::tr("Follow walls clockwise"), Text::tr("Follow walls anticlockwise"), Text::tr("Roam clockwise"),
             Text::tr("Roam anticlockwise"), Text::tr("Alternate"), Text::tr("Quasi-random"), Text::tr("Stand still")},
            [](const Placement& drone) { return Index(drone.code(2, paths).value_or(int{paths})); },
            [](Placement& drone, int path) { drone.values[2] = path < paths ? path : std::nan(""); }),
        facing(5)};
}

std::vector<ObjectSetting> padSettings()
{
    constexpr double eighth = std::numbers::pi / 4;
    const auto powerOf = [](const Placement& pad) { return length({pad.values[2], pad.values[3]}); };
    return {choice(
                Text::tr("Facing"),
                {Text::tr("Right"), Text::tr("Down and right"), Text::tr("Down"), Text::tr("Down and left"),
                 Text::tr("Left"), Text::tr("Up and left"), Text::tr("Up"), Text::tr("Up and right")},
                [](const Placement& pad) {
                    const double eighths = std::atan2(pad.values[3], pad.values[2]) / eighth + 8;
                    return std::abs(eighths - std::round(eighths)) < 1e-6 ? Index(std::lround(eighths) % 8) : Index();
                },
                [](Placement& pad, int way) { aim(pad, {std::cos(way * eighth), std::sin(way * eighth)}); }),
            {Text::tr("Power"),
             {},
             [=](const Placement& pad) { return QString::number(powerOf(pad)); },
             [=](Placement& pad, const QString& text) {
                 const double wanted = numberIn(Text::tr("Power"), text, 0.01, 100);
                 const double power = powerOf(pad);
                 pad.values[2] = power > 0 ? pad.values[2] / power * wanted : 0;
                 pad.values[3] = power > 0 ? pad.values[3] / power * wanted : -wanted;
             }}};
}

/// Plain, locked or trap.
Index lockOf(const Placement& door)
{
    if (door.flag(6)) {
        return 1;
    }
    return door.flag(3) ? 2 : 0;
}

void setLock(Placement& door, int lock)
{
    if (!hasSwitch(door) && lock != 0) {
        door.values[0] = doorwayOf(door).cell.centre().x;
        door.values[1] = doorwayOf(door).cell.centre().y;
    }
    door.values[6] = lock == 1 ? 1 : 0;
    door.values[3] = lock == 2 ? 1 : 0;
}

ObjectSetting doorCell(const QString& name, int Cell::* along, int high)
{
    return {name,
            {},
            [=](const Placement& door) { return QString::number(doorwayOf(door).cell.*along); },
            [=](Placement& door, const QString& text) {
                Doorway doorway = doorwayOf(door);
                doorway.cell.*along = static_cast<int>(numberIn(name, text, 1, high));
                setDoorway(door, doorway);
            },
            true};
}

std::vector<ObjectSetting> doorSettings(const Placement& object)
{
    std::vector<ObjectSetting> settings{
        choice(Text::tr("Kind"), {Text::tr("Plain"), Text::tr("Locked"), Text::tr("Trap")}, lockOf, setLock),
        choice(
            Text::tr("Side"), {Text::tr("Right"), Text::tr("Bottom"), Text::tr("Left"), Text::tr("Top")},
            [](const Placement& door) { return Index(static_cast<int>(doorwayOf(door).side)); },
            [](Placement& door, int side) { setDoorway(door, {doorwayOf(door).cell, static_cast<Direction>(side)}); }),
        doorCell(Text::tr("Column"), &Cell::column, innerCells.right()),
        doorCell(Text::tr("Row"), &Cell::row, innerCells.bottom())};
    settings[1].isPlace = true;
    if (hasSwitch(object)) {
        settings.insert(settings.end(), {coordinate(Text::tr("Switch x"), 0), coordinate(Text::tr("Switch y"), 1)});
    }
    return settings;
}

} // namespace

QString nameOf(const Placement& object)
{
    if (object.type == ObjectType::Drone) {
        const QStringList names{Text::tr("Zap drone"), Text::tr("Seeker drone"), Text::tr("Laser drone"),
                                Text::tr("Chaingun drone")};
        return names.value(weaponOf(object).value_or(-1), Text::tr("Drone"));
    }
    if (object.type == ObjectType::Door && hasSwitch(object)) {
        return lockOf(object) == 1 ? Text::tr("Locked door") : Text::tr("Trap door");
    }
    const QStringList names{Text::tr("Gold"),         Text::tr("Bounce block"),     Text::tr("Launch pad"),
                            Text::tr("Gauss turret"), Text::tr("Floor guard"),      Text::tr("Ninja"),
                            Text::tr("Drone"),        Text::tr("One-way platform"), Text::tr("Thwump"),
                            Text::tr("Door"),         Text::tr("Rocket launcher"),  Text::tr("Exit"),
                            Text::tr("Mine")};
    return names.at(static_cast<int>(object.type));
}

std::vector<ObjectSetting> settingsOf(const Placement& object)
{
    std::vector<ObjectSetting> settings;
    if (object.type == ObjectType::Door) {
        return doorSettings(object);
    }
    if (object.type == ObjectType::Drone) {
        settings = droneSettings();
    } else if (object.type == ObjectType::LaunchPad) {
        settings = padSettings();
    } else if (const std::optional<std::size_t> index = directionIndexOf(object)) {
        settings = {facing(*index)};
    }
    settings.insert(settings.end(), {coordinate("x", 0), coordinate("y", 1)});
    if (hasSwitch(object)) {
        settings.insert(settings.end(), {coordinate(Text::tr("Switch x"), 2), coordinate(Text::tr("Switch y"), 3)});
    }
    return settings;
}

} // namespace footwork::demo
