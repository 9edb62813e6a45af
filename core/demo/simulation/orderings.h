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

    /// Calls `visit` with the front of each list in and around a cell of the map, in the game's order.
    template <class Visit>
    void forEachAround(Cell home, Visit visit) const
    {
        constexpr int down = 1;
        constexpr int right = stride;
        const Id* const fronts = &m_fronts[indexOf(home)];
        const auto inOrder = [&](auto... offsets) {
            ((fronts[offsets] != nobody ? visit(fronts[offsets]) : void()), ...);
        };
        inOrder(0, down, right + down, down - right, -right, -right - down, right, right - down, -down);
    }

    Id next(Id id) const { return m_links[id].next; }
    /// Also true of one that was filed off the map, where it is in no list.
    bool isFiled(Id id) const { return m_links[id].cell != unfiled; }

    /// Puts it at the front of the cell that holds `centre`, unless it is in that cell already.
    void file(Id id, Vec centre)
    {
        const std::uint16_t index = isOnMap(centre) ? indexOf(cellOnMap(centre)) : offMap;
        if (index != m_links[id].cell) {
            moveTo(id, index);
        }
    }

    void remove(Id id) { moveTo(id, unfiled); }

    std::size_t heapBytes() const { return m_links.size() * sizeof(Link); }

private:
    /// A ring of lists that stay empty surrounds the map, so that every cell has eight neighbours.
    static constexpr int stride = rows + 2;
    static constexpr std::uint16_t listCount = (columns + 2) * stride;
    static constexpr std::uint16_t offMap = listCount;
    static constexpr std::uint16_t unfiled = listCount + 1;

    static std::uint16_t indexOf(Cell cell)
    {
        return static_cast<std::uint16_t>((cell.column + 1) * stride + cell.row + 1);
    }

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

    std::array<Id, listCount> m_fronts{};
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
            std::ranges::rotate(m_backToFront, m_backToFront.end() - 1);
        }
    }

    std::size_t heapBytes() const { return m_backToFront.size() * sizeof(Id); }

private:
    std::vector<Id> m_backToFront;
    int m_counter = 0;
};

} // namespace footwork::demo
