#include "core/chart/pack/packed_text.h"

#include "core/text/files.h"

#include <zstd.h>

namespace footwork {

QByteArray packed(std::string_view text)
{
    constexpr int level = 1;
    std::string room(ZSTD_compressBound(text.size()), '\0');
    const std::size_t size = ZSTD_compress(room.data(), room.size(), text.data(), text.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    return {room.data(), static_cast<qsizetype>(size)};
}

std::string unpacked(const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    // The library's error codes are huge too. An edit may have made a text longer than a file that is read.
    const auto length = ZSTD_getFrameContentSize(bytes.constData(), size);
    if (length > 2 * largestFile) {
        return {};
    }
    std::string text(length, '\0');
    if (ZSTD_decompress(text.data(), text.size(), bytes.constData(), size) != length) {
        return {};
    }
    return text;
}

} // namespace footwork
