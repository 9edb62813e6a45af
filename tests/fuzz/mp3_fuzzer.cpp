#include "core/media/mp3_timeline.h"
#include "tests/fuzz/fuzzing.h"

namespace footwork {

void fuzz(std::string_view /*name*/, const std::string& bytes)
{
    const ScratchFile file("music.mp3", bytes);
    if (const std::optional<Mp3MarkFrame> mark = findMp3MarkFrame(file.path())) {
        expect(mark->offset >= 0 && mark->offset < std::ssize(bytes), "the mark is in the file");
    }
    failsMp3Crc(QByteArrayView(bytes));
}

} // namespace footwork
