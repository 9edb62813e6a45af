#pragma once

#include "core/text/diagnostic.h"

namespace footwork {

/// Each fuzzer defines this. An input's first line is a file's name, which picks the reader, and the rest is the file.
/// The length of the name picks a theme's dialect. A Failure is a refusal, and so no finding.
void fuzz(std::string_view name, const std::string& bytes);

/// Ends the program, for libFuzzer to keep the input, unless the property holds.
void expect(bool holds, const char* property);

/// For a job that must not refuse.
template <class Job>
auto expectNoFailure(Job job)
{
    try {
        return job();
    } catch (const Failure& failure) {
        qFatal("Refused: %s", failure.what());
    }
}

/// Checks that each problem has a message, and that its fix lies in the text and does not overlap itself.
void expectSound(const std::vector<Diagnostic>& problems, std::string_view text);

/// A file in a temporary folder, for as long as this lasts.
class ScratchFile {
public:
    explicit ScratchFile(const QString& name, std::string_view bytes = {});
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    const QString& path() const { return m_path; }

private:
    QString m_path;
};

} // namespace footwork
