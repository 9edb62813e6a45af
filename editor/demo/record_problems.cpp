#include "editor/demo/record_problems.h"

#include "editor/demo/demo_document.h"

namespace footwork::demo {
namespace {

/// The list is made anew on each edit.
constexpr std::size_t mostListed = 200;

std::map<std::size_t, RecordProblems::Found> findIn(std::string_view text, const std::vector<Record>& records,
                                                    const Progress& progress)
{
    std::map<std::size_t, RecordProblems::Found> faulty;
    for (std::size_t index = 0, count = 0; index < records.size() && count < mostListed; ++index) {
        progress.throwIfCancelled();
        const std::string_view level = slice(text, records[index].level);
        const std::string_view demo = slice(text, records[index].demo);
        RecordProblems::Found found{trim(level).empty() ? std::vector<Diagnostic>() : readLevel(level).problems,
                                    trim(demo).empty() ? std::vector<Diagnostic>() : readDemo(demo).problems};
        if (const std::size_t more = found.ofLevel.size() + found.ofDemo.size(); more > 0) {
            count += more;
            faulty[index] = std::move(found);
        }
    }
    return faulty;
}

} // namespace

void RecordProblems::check(const std::string& text, const std::vector<Record>& records)
{
    m_found.clear();
    m_worker.cancel();
    if (records.size() > 1) {
        m_worker.start([text, records](const Progress& progress) { return findIn(text, records, progress); },
                       [this](std::map<std::size_t, Found> faulty) {
                           m_found.merge(faulty);
                           emit checked();
                       });
    }
}

void RecordProblems::set(std::size_t index, Found found)
{
    m_found[index] = std::move(found);
}

std::vector<Diagnostic> RecordProblems::placedIn(const DemoDocument& document) const
{
    const std::vector<Record>& records = document.records();
    std::vector<Diagnostic> all;
    ProblemPlacer placer(document.text());
    for (const auto& [index, found] : m_found) {
        if (index >= records.size()) {
            break;
        }
        for (const auto& [problems, field] :
             {std::pair(&found.ofLevel, records[index].level), std::pair(&found.ofDemo, records[index].demo)}) {
            for (Diagnostic& problem : placer.placed(*problems, field.begin)) {
                if (index != document.recordIndex()) {
                    problem.message = tr("In %1: %2").arg(document.titleOf(index), problem.message);
                    problem.fix.reset();
                }
                all.push_back(std::move(problem));
            }
        }
    }
    return all;
}

std::size_t offsetOf(const Diagnostic& problem, std::string_view text)
{
    std::size_t start = 0;
    for (int line = 1; line < problem.line; ++line) {
        start = text.find('\n', start) + 1;
    }
    return std::min(start + static_cast<std::size_t>(std::max(problem.column - 1, 0)), text.size());
}

} // namespace footwork::demo
