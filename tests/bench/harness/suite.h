#pragma once

#include "tests/bench/harness/case.h"

namespace footwork::bench {

/// The sizes of an input, in the unit that the work's name gives. The third size is ten times the large one.
struct Sizes {
    int typical;
    int large;
};

/// The benchmarks of one program. Make it after the application.
class Suite {
public:
    /// Sets up its input, which is not timed, and then times one thing.
    using Work = std::function<void(Case&)>;

    /// Takes Google Benchmark's options, such as --benchmark_filter=REGEX.
    Suite(int& argc, char** argv);

    /// The arguments that are no options. The first is a folder of real files.
    const QStringList& arguments() const { return m_arguments; }
    /// The files in that folder and below that match the patterns, in order of their paths.
    QStringList realFiles(const QStringList& patterns) const;

    /// Adds NAME/typical, NAME/large and NAME/tenfold.
    static void add(const QString& name, Sizes sizes, const Work& work);
    /// For work that has one size only.
    static void add(const QString& name, const Work& work);

    /// Prints a line for each case, and returns the program's exit status. Being slow is no failure.
    static int run();

private:
    QStringList m_arguments;
};

} // namespace footwork::bench
