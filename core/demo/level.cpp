#include "core/demo/level.h"

#include "core/demo/fields.h"
#include "core/text/text.h"

#include <charconv>
#include <limits>

namespace footwork::demo {

namespace {

constexpr int innerRows = rows - 2;
constexpr std::size_t innerCells = std::size_t{columns - 2} * innerRows;
/// By object type.
constexpr std::array<std::size_t, 13> valueCounts{2, 2, 4, 2, 3, 2, 6, 3, 3, 9, 2, 4, 2};

/// Correctly rounded, and NaN unless the whole text is a finite number.
double readValue(std::string_view text)
{
    text = trim(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool good = error == std::errc() && end == text.data() + text.size() && std::isfinite(value);
    return good ? value : std::numeric_limits<double>::quiet_NaN();
}

std::optional<int> wholeBelow(double value, int limit)
{
    return value >= 0 && value < limit && value == std::floor(value) ? std::optional(static_cast<int>(value))
                                                                     : std::nullopt;
}

/// Whether the game is known to treat the object as the simulation does.
bool isUnderstood(const Placement& object)
{
    const bool onMap = cellOf(object.position()).onMap();
    switch (object.type) {
    case ObjectType::Gold:
    case ObjectType::Mine:
    case ObjectType::Exit:
        return true;
    case ObjectType::LaunchPad:
        return onMap && !std::isnan(object.values[2] + object.values[3]);
    case ObjectType::Door:
        return object.code(2, 2) && object.doorCell().onMap();
    default:
        return onMap;
    }
}

class LevelReader {
public:
    explicit LevelReader(std::string_view text) : m_text(text), m_log(text) {}

    LevelText read(std::string_view level)
    {
        Fields fields(level, '|');
        const std::string_view tiles = trimEnd(fields.take());
        const std::string_view objects = fields.take();
        const std::string_view extras = level.substr(spanOf(objects, level).end);
        if (readTiles(tiles)) {
            readObjects(objects);
            checkExtras(extras);
        }
        return {m_failed ? std::nullopt : std::optional(std::move(m_level)), spanOf(tiles, m_text),
                spanOf(objects, m_text), spanOf(extras, m_text), m_log.finish()};
    }

private:
    void fail(const char* code, std::string_view where, QString message)
    {
        m_failed = true;
        m_log.add(Severity::Error, code, where, std::move(message));
    }

    bool readTiles(std::string_view tiles)
    {
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const int number = tiles[index] - '0';
            if (number < 0 || number >= tileCount) {
                fail("bad-tile", tiles.substr(index),
                     Text::tr("%1 is no tile. Tiles are the characters from “0” to “Q”.")
                         .arg(showCharacter(tiles.substr(index))));
                return false;
            }
            if (index < innerCells) {
                m_level.tiles.set({1 + static_cast<int>(index) / innerRows, 1 + static_cast<int>(index) % innerRows},
                                  number);
            }
        }
        if (tiles.size() != innerCells) {
            fail("tile-count", tiles.substr(std::min(tiles.size(), innerCells)),
                 Text::tr("A level has %1 tiles, and this one has %2.").arg(innerCells).arg(tiles.size()));
        }
        return !m_failed;
    }

    void readObjects(std::string_view objects)
    {
        std::size_t listed = 0;
        std::size_t actors = 0;
        for (Fields fields(objects, '!'); fields.hasMore();) {
            const std::string_view source = trim(fields.take());
            const std::optional<Placement> object = source.empty() ? std::nullopt : readObject(source);
            listed += source.empty() ? 0 : 1;
            if (object) {
                m_level.objects.push_back(*object);
                actors += object->isActor() ? 1 : 0;
            }
            if (listed > mostObjects || actors > mostActors) {
                fail("too-many-objects", source, describeObjectLimits());
                return;
            }
        }
        if (std::ranges::count(m_level.objects, ObjectType::Ninja, &Placement::type) == 0) {
            fail("no-ninja", objects, Text::tr("The level has no ninja. Add one, such as “5^396,300”."));
        }
    }

    /// The game ignores what follows a second `^`.
    std::optional<Placement> readObject(std::string_view source)
    {
        Fields parts(source, '^');
        const std::optional<int> type = wholeBelow(readValue(parts.take()), valueCounts.size());
        if (!type) {
            m_log.add(Severity::Warning, "unknown-object", source,
                      Text::tr("N v1.4 has no object of this type, so it takes no part."));
            return {};
        }
        Placement object{static_cast<ObjectType>(*type), {}, spanOf(source, m_text)};
        std::size_t count = 0;
        for (Fields values(parts.take(), ','); values.hasMore(); ++count) {
            if (const std::string_view value = values.take(); count < object.values.size()) {
                object.values.at(count) = readValue(value);
            }
        }
        if (const std::size_t wanted = valueCountOf(object.type); count != wanted) {
            m_log.add(Severity::Warning, "value-count", source,
                      Text::tr("This object needs %n values and has %1, so it takes no part.", nullptr,
                               static_cast<int>(wanted))
                          .arg(count));
            return {};
        }
        if (!isUnderstood(object)) {
            m_log.add(
                Severity::Warning, "odd-object", source,
                Text::tr("This object is off the map or has an odd value, so the result may not match the game."));
        }
        return object;
    }

    /// `|background|foreground|category|object mods|player mods|area triggers`
    void checkExtras(std::string_view extras)
    {
        Fields fields(extras, '|');
        for (int skipped = 0; skipped < 4; ++skipped) {
            fields.take();
        }
        if (const std::size_t used = fields.rest().find_first_not_of("| \t\r\n"); used != std::string_view::npos) {
            m_log.add(
                Severity::Warning, "nreality-mods", fields.rest().substr(used),
                Text::tr(
                    "These mods or triggers change play in NReality. Footwork keeps them, and plays as v1.4 does."));
        }
    }

    std::string_view m_text;
    ProblemLog m_log;
    Level m_level;
    bool m_failed = false;
};

} // namespace

QString describeObjectLimits()
{
    return Text::tr("A level may have at most %L1 objects, and %L2 enemies, doors and bounce blocks.")
        .arg(mostObjects)
        .arg(mostActors);
}

std::size_t valueCountOf(ObjectType type)
{
    return valueCounts.at(static_cast<std::size_t>(type));
}

std::optional<int> Placement::code(std::size_t index, int limit) const
{
    return wholeBelow(values.at(index), limit);
}

std::optional<Direction> Placement::direction(std::size_t index) const
{
    const std::optional<int> number = code(index, 4);
    return number ? std::optional(static_cast<Direction>(*number)) : std::nullopt;
}

Cell Placement::doorCell() const
{
    const auto column = wholeBelow(values[4] + values[7], columns);
    const auto row = wholeBelow(values[5] + values[8], rows);
    return column && row ? Cell{*column, *row} : Cell{-2, -2}; // with no neighbour on the map either
}

bool Placement::isActor() const
{
    using enum ObjectType;
    return type == BounceBlock || type == GaussTurret || type == FloorGuard || type == Drone || type == Thwump ||
           type == Door || type == RocketLauncher;
}

LevelText readLevel(std::string_view text, Span part)
{
    return LevelReader(text).read(trim(withoutByteOrderMark(slice(text, part))));
}

} // namespace footwork::demo
