#include "core/demo/edits/level_writer.h"

#include "core/demo/edits/parts.h"
#include "core/demo/fields.h"
#include "core/text/text.h"

#include <charconv>

namespace footwork::demo {
namespace {

std::string writeObject(const Placement& object)
{
    std::string text = std::to_string(static_cast<int>(object.type));
    for (std::size_t index = 0; index < valueCountOf(object.type); ++index) {
        text += (index == 0 ? '^' : ',') + writeValue(object.values.at(index));
    }
    return text;
}

/// `entry` is what stands between two `!`.
std::string respelled(std::string_view entry, const Placement& before, const Placement& after)
{
    Fields parts(entry, '^');
    parts.take();
    Fields values(parts.take(), ',');
    std::vector<Splice> splices;
    for (std::size_t index = 0; index < valueCountOf(before.type); ++index) {
        const std::string_view written = trim(values.take());
        const double value = after.values.at(index);
        if (const double old = before.values.at(index); value != old && !(std::isnan(value) && std::isnan(old))) {
            splices.push_back({spanOf(written, entry), writeValue(value)});
        }
    }
    return applySplices(entry, std::move(splices));
}

std::string writeObjects(std::string_view text, Span list, const Level& before, const Level& after)
{
    std::vector<std::string> entries;
    auto old = before.objects.begin();
    auto kept = after.objects.begin();
    for (Fields fields(slice(text, list), '!'); fields.hasMore();) {
        const std::string_view entry = fields.take();
        if (old == before.objects.end() || old->source != spanOf(trim(entry), text)) {
            entries.emplace_back(entry); // it takes no part, and is not ours to touch
            continue;
        }
        if (kept != after.objects.end() && kept->source == old->source) {
            entries.push_back(respelled(entry, *old, *kept++));
        }
        ++old;
    }
    // A list that ends in `!` still does.
    const bool isOpen = !entries.empty() && trim(entries.back()).empty();
    for (; kept != after.objects.end(); ++kept) {
        entries.insert(entries.end() - (isOpen ? 1 : 0), writeObject(*kept));
    }
    std::string written;
    for (const std::string& entry : entries) {
        written.append(entry).push_back('!');
    }
    written.pop_back();
    return written;
}

std::string writeTiles(const Tiles& tiles)
{
    std::string text;
    for (int column = innerCells.left(); column <= innerCells.right(); ++column) {
        for (int row = innerCells.top(); row <= innerCells.bottom(); ++row) {
            text += static_cast<char>('0' + tiles.number({column, row}));
        }
    }
    return text;
}

} // namespace

std::string blankLevel()
{
    return writeTiles({}) + "|5^84,564!11^708,564,396,564";
}

std::string writeValue(double value)
{
    if (!std::isfinite(value)) {
        return "NaN";
    }
    std::array<char, 400> digits{};
    // Adding 0 turns -0 into 0.
    char* const start = digits.data();
    return {start, std::to_chars(start, start + digits.size(), value + 0.0, std::chars_format::fixed).ptr};
}

std::string writeLevel(std::string_view text, const LevelText& read, const Level& edited)
{
    if (!read.level || std::ranges::count(edited.objects, ObjectType::Ninja, &Placement::type) == 0) {
        throw Failure("no-ninja", Text::tr("A level needs its ninja. Move it instead."));
    }
    const auto actors = static_cast<std::size_t>(std::ranges::count_if(edited.objects, &Placement::isActor));
    if (edited.objects.size() > mostObjects || actors > mostActors) {
        throw Failure("too-many-objects", describeObjectLimits());
    }
    return applySplices(text, {{read.tiles, writeTiles(edited.tiles)},
                               {read.objects, writeObjects(text, read.objects, *read.level, edited)}});
}

} // namespace footwork::demo
