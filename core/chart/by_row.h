#pragma once

#include "core/chart/beats.h"

#include <span>
#include <vector>

// Look-ups in lists of notes or segments, which are sorted by their `row`.
namespace footwork {

template <class Item>
std::size_t indexFrom(const std::vector<Item>& items, Row row)
{
    return static_cast<std::size_t>(std::ranges::lower_bound(items, row, {}, &Item::row) - items.begin());
}

template <class Item>
std::span<const Item> itemsIn(const std::vector<Item>& items, Range<Row> rows)
{
    const std::size_t first = indexFrom(items, rows.begin);
    return std::span(items).subspan(first, std::max(first, indexFrom(items, rows.end)) - first);
}

template <class Item>
std::span<const Item> itemsOn(const std::vector<Item>& items, Row row)
{
    return itemsIn(items, rowsThrough(row, row));
}

/// The last item at or before the row, or null.
template <class Item>
const Item* latestAt(const std::vector<Item>& items, Row row)
{
    const std::size_t after = indexFrom(items, row + Row(1));
    return after > 0 ? &items[after - 1] : nullptr;
}

/// The last item at or before the row, else the first: a state's first entry reaches back. The list is not empty.
template <class Item>
const Item& inForceAt(const std::vector<Item>& items, Row row)
{
    const Item* latest = latestAt(items, row);
    return latest ? *latest : items.front();
}

template <class Item>
bool includes(const std::vector<Item>& items, const Item& item)
{
    const std::span<const Item> onRow = itemsOn(items, item.row);
    return std::ranges::find(onRow, item) != onRow.end();
}

/// The items of `items` that `others` lacks.
template <class Item>
std::vector<Item> without(const std::vector<Item>& items, const std::vector<Item>& others)
{
    std::vector<Item> rest;
    auto other = others.begin();
    for (const Item& item : items) {
        other = std::find_if(other, others.end(), [&](const Item& o) { return o.row >= item.row; });
        const auto match =
            std::find_if(other, others.end(), [&](const Item& o) { return o.row > item.row || o == item; });
        if (match == others.end() || match->row > item.row) {
            rest.push_back(item);
        }
    }
    return rest;
}

} // namespace footwork
