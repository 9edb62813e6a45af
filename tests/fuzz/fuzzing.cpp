#include "tests/fuzz/fuzzing.h"

#include <QDir>
#include <QTemporaryDir>

namespace footwork {

void expect(bool holds, const char* property)
{
    if (!holds) {
        qFatal("Does not hold: %s", property);
    }
}

void expectSound(const std::vector<Diagnostic>& problems, std::string_view text)
{
    for (const Diagnostic& problem : problems) {
        expect(!problem.message.isEmpty() && !problem.code.isEmpty(), "a problem has a message and a code");
        std::vector<Splice> splices = problem.fix.value_or(Fix()).splices;
        std::ranges::sort(splices, {}, [](const Splice& s) { return std::pair(s.span.begin, s.span.end); });
        for (std::size_t done = 0; const Splice& splice : splices) {
            expect(done <= splice.span.begin && splice.span.begin <= splice.span.end && splice.span.end <= text.size(),
                   "a fix lies in the text");
            done = splice.span.end;
        }
    }
}

ScratchFile::ScratchFile(const QString& name, std::string_view bytes)
{
    static const QTemporaryDir folder;
    m_path = folder.filePath(name);
    QFileInfo(m_path).dir().mkpath(".");
    // Not `writeFile`, which waits for the disk.
    QFile file(m_path);
    expect(file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes),
           "the temporary folder can be written");
}

ScratchFile::~ScratchFile()
{
    QFile::remove(m_path);
}

} // namespace footwork

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const std::string_view input(data, size);
    if (const std::size_t end = input.find('\n'); end != std::string_view::npos) {
        try {
            footwork::fuzz(input.substr(0, end), std::string(input.substr(end + 1)));
        } catch (const footwork::Failure& failure) {
            footwork::expect(!failure.diagnostic().message.isEmpty(), "a refusal gives its cause");
        }
    }
    return 0;
}
