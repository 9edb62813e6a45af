#include "core/chart/clipboard/ascii85.h"

#include <QtEndian>

#include <array>

namespace footwork {

QByteArray toAscii85(const QByteArray& bytes)
{
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size(); at += 4) {
        const qsizetype count = std::min<qsizetype>(4, bytes.size() - at);
        std::array<char, 5> group{};
        std::copy_n(bytes.begin() + at, count, group.begin());
        auto value = qFromBigEndian<quint32>(group.data());
        if (value == 0 && at + 4 < bytes.size()) {
            text += 'z';
            continue;
        }
        for (auto digit = group.rbegin(); digit != group.rend(); ++digit, value /= 85) {
            *digit = static_cast<char>('!' + value % 85);
        }
        text.append(group.data(), count + 1);
    }
    return text;
}

std::optional<QByteArray> fromAscii85(const QByteArray& text)
{
    const QByteArray digits = text.simplified().replace(' ', "").replace('z', "!!!!!");
    QByteArray bytes;
    for (qsizetype at = 0; at < digits.size(); at += 5) {
        quint64 value = 0;
        for (qsizetype index = at; index < at + 5; ++index) {
            const char digit = index < digits.size() ? digits[index] : 'u';
            if (digit < '!' || digit > 'u') {
                return std::nullopt;
            }
            value = value * 85 + static_cast<quint64>(digit - '!');
        }
        if (value > std::numeric_limits<quint32>::max()) {
            return std::nullopt;
        }
        std::array<char, 4> group{};
        qToBigEndian(static_cast<quint32>(value), group.data());
        bytes.append(group.data(), std::min<qsizetype>(5, digits.size() - at) - 1);
    }
    return bytes;
}

} // namespace footwork
