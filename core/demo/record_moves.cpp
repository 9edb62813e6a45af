#include "core/demo/record_moves.h"

#include "core/text/views.h"

#include <unordered_map>

namespace footwork::demo {

RecordMoves movesAround(std::size_t index, bool isAdded, std::size_t count)
{
    RecordMoves moves(count);
    for (std::size_t record = 0; record < count; ++record) {
        if (record < index) {
            moves[record] = record;
        } else if (isAdded || record > index) {
            moves[record] = isAdded ? record + 1 : record - 1;
        }
    }
    return moves;
}

RecordMoves movesBetween(std::string_view fromText, const std::vector<Record>& fromRecords, std::string_view toText,
                         const std::vector<Record>& toRecords)
{
    RecordMoves moves(fromRecords.size());
    std::vector<bool> isTaken(toRecords.size());
    for (const Span Record::* field : {&Record::whole, &Record::level, &Record::name}) {
        // Last first, so that records which are alike keep their order.
        std::unordered_map<std::string_view, std::vector<std::size_t>> untaken;
        for (std::size_t index = toRecords.size(); index-- > 0;) {
            if (!isTaken[index]) {
                untaken[slice(toText, toRecords[index].*field)].push_back(index);
            }
        }
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const auto alike = moves[index] ? untaken.end() : untaken.find(slice(fromText, fromRecords[index].*field));
            if (alike != untaken.end() && !alike->second.empty()) {
                moves[index] = alike->second.back();
                isTaken[alike->second.back()] = true;
                alike->second.pop_back();
            }
        }
    }
    return moves;
}

} // namespace footwork::demo
