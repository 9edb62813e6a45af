#include "core/demo/edits/demo_writer.h"

namespace footwork::demo {

std::vector<Splice> respellDemo(const DemoText& written, const Inputs& before, const Inputs& after)
{
    std::vector<Splice> splices;
    const std::size_t needed = after.size() / framesPerWord + 1;
    const std::size_t had = written.words.size();
    const bool isResized = before.size() != after.size();
    if (isResized) {
        splices.push_back({written.count, std::to_string(after.size())});
    }
    for (std::size_t word = 0; word < std::min(had, needed); ++word) {
        // Bits past the old end played no part, and must not come to.
        const bool isUncovered = after.size() > before.size() && word >= before.size() / framesPerWord;
        if (isUncovered || wordOf(before, word) != wordOf(after, word)) {
            splices.push_back({written.words[word], std::to_string(wordOf(after, word))});
        }
    }
    const std::size_t end = written.words.back().end;
    if (isResized && had > needed) {
        splices.push_back({{written.words[needed - 1].end, end}, {}});
    }
    std::string added;
    bool isWanted = isResized;
    for (std::size_t word = had; word < needed; ++word) {
        added += '|' + std::to_string(wordOf(after, word));
        isWanted = isWanted || wordOf(after, word) != 0;
    }
    if (isWanted && !added.empty()) {
        splices.push_back({{end, end}, added});
    }
    return splices;
}

Splice settingDemo(std::string_view text, const Record& record, bool isInList, std::string_view demo)
{
    if (record.whole.empty() && isInList && !demo.empty()) {
        return {record.whole, "$####" + std::string(demo) + '#'};
    }
    return replaceDemo(text, record, demo);
}

} // namespace footwork::demo
