#include "core/media/mp3_timeline.h"

#include "core/media/libav.h"

#include <QFile>
#include <QtEndian>

namespace footwork {
namespace {

constexpr qsizetype headerSize = 4;
constexpr qsizetype crcSize = 2;

/// The header of a Layer III frame.
struct Header {
    bool hasCrc;
    qsizetype sideInfoSize;
    AudioFrame length;
};

std::optional<Header> readHeader(QByteArrayView frame)
{
    if (frame.size() < headerSize) {
        return {};
    }
    const auto word = qFromBigEndian<quint32>(frame.data());
    const auto field = [word](int shift, int bits) { return (word >> shift) & ((1U << bits) - 1); };
    const bool synced = field(21, 11) == 0x7ff;
    const bool layer3 = field(17, 2) == 1;
    const bool reserved = field(19, 2) == 1 || field(12, 4) == 15 || field(10, 2) == 3; // Version, bit or sample rate.
    if (!synced || !layer3 || reserved) {
        return {};
    }
    const bool hasCrc = field(16, 1) == 0;
    const bool mono = field(6, 2) == 3;
    if (field(19, 2) == 3) { // MPEG-1, which is 32 kHz and above.
        return Header{hasCrc, mono ? 17 : 32, AudioFrame(1152)};
    }
    return Header{hasCrc, mono ? 9 : 17, AudioFrame(576)};
}

void skipId3v2Tags(QFile& file)
{
    constexpr qsizetype tagHeaderSize = 10;
    for (QByteArray tag; (tag = file.peek(tagHeaderSize)).startsWith("ID3") && tag.size() == tagHeaderSize;) {
        qint64 size = 0;
        for (const char sevenBits : tag.last(4)) {
            size = (size << 7) | (sevenBits & 0x7f);
        }
        const bool hasFooter = (tag.at(5) & 0x10) != 0;
        file.skip(size + tagHeaderSize * (hasFooter ? 2 : 1));
    }
}

} // namespace

std::optional<Mp3MarkFrame> findMp3MarkFrame(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    skipId3v2Tags(file);
    constexpr qint64 mostPadding = 1 << 16;
    const QByteArray bytes = file.peek(mostPadding);
    for (qsizetype start = 0; start < bytes.size(); ++start) {
        const std::optional<Header> header = readHeader(QByteArrayView(bytes).sliced(start));
        if (!header) {
            continue;
        }
        const auto markAt = [&](qsizetype offset) { return bytes.mid(start + headerSize + offset, 4); };
        const QByteArray seenByGame = markAt(header->sideInfoSize + (header->hasCrc ? crcSize : 0));
        const QByteArray writtenByLame = markAt(header->sideInfoSize);
        if (seenByGame == "Xing") {
            return Mp3MarkFrame{file.pos() + start, {}};
        }
        if (seenByGame == "Info" || writtenByLame == "Info" || writtenByLame == "Xing" || markAt(32) == "VBRI") {
            return Mp3MarkFrame{file.pos() + start, header->length};
        }
        break;
    }
    return {};
}

bool failsMp3Crc(QByteArrayView frame)
{
    const std::optional<Header> header = readHeader(frame);
    if (!header || !header->hasCrc || frame.size() < headerSize + crcSize + header->sideInfoSize) {
        return false;
    }
    // It covers the header's second half and the side information. Followed by itself, a good CRC sums to zero.
    std::uint32_t crc = 0xffff;
    for (const QByteArrayView part : {frame.sliced(2, 2), frame.sliced(headerSize + crcSize, header->sideInfoSize),
                                      frame.sliced(headerSize, crcSize)}) {
        crc = av_crc(av_crc_get_table(AV_CRC_16_ANSI), crc, reinterpret_cast<const std::uint8_t*>(part.data()),
                     static_cast<std::size_t>(part.size()));
    }
    return crc != 0;
}

} // namespace footwork
