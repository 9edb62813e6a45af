#pragma once

#include "core/demo/tile.h"

#include <algorithm>

namespace footwork::demo {

// The three orderings that decide who acts when. In each, a newcomer goes to the front.

/// An object's number in play.
using Id = std::uint16_t;
constexpr Id nobody = 0xffff;

/// For each cell, the objects that the ninja can touch there.
class CellLists {
public:
    explicit CellLists(std::size_t objects) : m_links(objects) { m_fronts.fill(nobody); }

    Id front(std::size_t cellIndex) const { return m_fronts[cellIndex]; }
    Id next(Id id) const { return m_links[id].next; }
    /// Also true of one that was filed off the map, where it is in no list.
    bool isFiled(Id id) const { return m_links[id].cell != unfiled; }

    /// Where it was last filed, or a cell off the map.
    Cell cell(Id id) const
    {
        const int index = m_links[id].cell;
        return index < offMap ? Cell{index / rows, index % rows} : Cell{-1, -1};
    }

    /// Puts it at the front of the cell that holds `centre`, unless it is in that cell already.
    void file(Id id, Vec centre)
    {
        const Cell target = cellOf(centre);
        const auto index = target.onMap() ? static_cast<std::uint16_t>(target.index()) : offMap;
        if (index != m_links[id].cell) {
            moveTo(id, index);
        }
    }

    void remove(Id id) { moveTo(id, unfiled); }

    std::size_t heapBytes() const { return m_links.size() * sizeof(Link); }

private:
    static constexpr std::uint16_t offMap = cellCount;
    static constexpr std::uint16_t unfiled = cellCount + 1;

    struct Link {
        Id previous = nobody;
        Id next = nobody;
        std::uint16_t cell = unfiled;
    };

    void moveTo(Id id, std::uint16_t index)
    {
        Link& link = m_links[id];
        if (link.cell < offMap) {
            (link.previous == nobody ? m_fronts[link.cell] : m_links[link.previous].next) = link.next;
            if (link.next != nobody) {
                m_links[link.next].previous = link.previous;
            }
        }
        link = {nobody, nobody, index};
        if (index < offMap) {
            link.next = m_fronts[index];
            if (link.next != nobody) {
                m_links[link.next].previous = id;
            }
            m_fronts[index] = id;
        }
    }

    std::array<Id, cellCount> m_fronts{};
    std::vector<Link> m_links;
};

/// The objects that are updated every frame.
class ActiveList {
public:
    /// It must not be a member yet.
    void join(Id id) { m_backToFront.push_back(id); }
    void leave(Id id) { std::erase(m_backToFront, id); }

    /// From the front. `update` may remove the member that it is given, and no other.
    template <class Update>
    void forEach(Update update)
    {
        for (std::size_t index = m_backToFront.size(); index > 0; --index) {
            update(m_backToFront[index - 1]);
        }
    }

    std::size_t heapBytes() const { return m_backToFront.size() * sizeof(Id); }

private:
    std::vector<Id> m_backToFront;
};

/// Rations costly decisions: one object in the whole level gets a turn, every fourth frame.
class TurnQueue {
public:
    /// It must not be a member yet.
    void join(Id id) { m_backToFront.push_back(id); }
    void leave(Id id) { std::erase(m_backToFront, id); }

    template <class TakeTurn>
    void advance(TakeTurn takeTurn)
    {
        if (m_backToFront.empty() || ++m_counter < 4) {
            return;
        }
        m_counter = 0;
        takeTurn(m_backToFront.back());
        // If the object left during its turn, this costs its successor a turn, as in the game.
        if (!m_backToFront.empty()) {
            std::rotate(m_backToFront.begin(), m_backToFront.end() - 1, m_backToFront.end());
        }
    }

    std::size_t heapBytes() const { return m_backToFront.size() * sizeof(Id); }

private:
    std::vector<Id> m_backToFront;
    int m_counter = 0;
};

} // namespace footwork::demo
