#pragma once

#include <benchmark/benchmark.h>

namespace footwork::bench {

/// Prints a line for each case, and for a tenfold one how time and memory grew from the large one.
class Table : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;

    /// Gives the case's line the reason in place of figures.
    static void fail(benchmark::State& state, const std::string& reason);
    bool hasFailures() const { return m_hasFailures; }

private:
    int m_nameWidth = 0;
    Run m_previous;
    bool m_hasFailures = false;
};

} // namespace footwork::bench
