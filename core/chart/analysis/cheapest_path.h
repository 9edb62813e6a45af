#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace footwork::feet {

using Cost = std::int64_t;

template <class Node>
void keepIfCheapest(std::vector<Node>& nodes, const Node& node)
{
    if (const auto same = std::ranges::find(nodes, node.state, &Node::state); same == nodes.end()) {
        nodes.push_back(node);
    } else if (node.cost < same->cost) {
        *same = node;
    }
}

/// Viterbi's search: the cheapest run of `count` states that follows `start`.
/// `expand(index, from, offer)` calls `offer(state, cost)` for each state that may come after `from`.
/// Of states that compare equal only the cheapest goes on, and none that is more than `beam` behind the best.
/// The run is cut short where nothing is offered.
template <class State, class Expand>
std::vector<State> cheapestPath(const State& start, std::size_t count, Cost beam, Expand expand)
{
    struct Node {
        State state;
        Cost cost;
        std::size_t parent;
    };
    std::vector<Node> nodes{{start, 0, 0}};
    std::vector<Node> offered;
    std::size_t layer = 0;
    std::size_t best = 0;
    std::size_t length = 0;
    for (; length < count; ++length) {
        offered.clear();
        Cost limit = std::numeric_limits<Cost>::max();
        for (std::size_t parent = layer; parent < nodes.size(); ++parent) {
            expand(length, nodes[parent].state, [&](const State& state, Cost cost) {
                const Node node{state, nodes[parent].cost + cost, parent};
                if (node.cost <= limit) {
                    limit = std::min(limit, node.cost + beam);
                    keepIfCheapest(offered, node);
                }
            });
        }
        std::erase_if(offered, [&](const Node& node) { return node.cost > limit; });
        if (offered.empty()) {
            break;
        }
        layer = nodes.size();
        best = layer + static_cast<std::size_t>(std::ranges::min_element(offered, {}, &Node::cost) - offered.begin());
        nodes.insert(nodes.end(), offered.begin(), offered.end());
    }
    std::vector<State> path(length);
    for (std::size_t node = best; length-- > 0; node = nodes[node].parent) {
        path[length] = nodes[node].state;
    }
    return path;
}

} // namespace footwork::feet
