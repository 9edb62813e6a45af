#pragma once

#include <QtEndian>

#include <string_view>

namespace footwork {

/// Most lines of note data are only 0s and 1s, and those can be read four cells at a time.
class PlainLine {
public:
    explicit PlainLine(std::string_view line)
    {
        if (line.size() == 4) [[likely]] {
            m_seen = m_sums = cellsAt(line);
            return;
        }
        // Any longer, and the sums could overflow.
        m_seen = line.size() < 256 ? 0 : ~ones;
        for (; line.size() >= 4; line.remove_prefix(4)) {
            add(cellsAt(line));
        }
        for (const char symbol : line) {
            add(static_cast<unsigned char>(symbol) ^ '0');
        }
    }

    bool isValid() const { return (m_seen & ~ones) == 0; }
    bool isBlank() const { return m_seen == 0; }
    int taps() const { return static_cast<int>((m_sums * ones) >> 24); }

private:
    static constexpr quint32 ones = 0x01010101;

    static quint32 cellsAt(std::string_view line) { return qFromUnaligned<quint32>(line.data()) ^ (ones * '0'); }

    void add(quint32 cells)
    {
        m_seen |= cells;
        m_sums += cells;
    }

    quint32 m_seen = 0;
    quint32 m_sums = 0;
};

} // namespace footwork
