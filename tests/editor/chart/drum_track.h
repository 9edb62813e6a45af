#pragma once

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <random>

namespace footwork {

/// A mono WAV file with a drum at each time, of which every fourth is heavier.
inline std::string drumTrack(const std::vector<double>& times, double seconds)
{
    constexpr int rate = 44'100;
    std::vector<std::int16_t> samples(static_cast<std::size_t>(seconds * rate));
    std::minstd_rand random(times.size());
    for (int beat = 0; const double time : times) {
        const double weight = beat++ % 4 == 0 ? 14'000 : 5000;
        const auto start = static_cast<std::size_t>(time * rate);
        for (int frame = 0; frame < 6000 && start + frame < samples.size(); ++frame) {
            const double crack = std::uniform_real_distribution(-7000.0, 7000.0)(random) * std::exp(-frame / 400.0);
            samples[start + frame] =
                static_cast<std::int16_t>(crack + weight * std::sin(frame / 80.0) * std::exp(-frame / 1000.0));
        }
    }
    const auto size = static_cast<qint32>(samples.size() * 2);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << size + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << 16 << qint16{1} << qint16{1} << rate << rate * 2 << qint16{2} << qint16{16};
    out.writeRawData("data", 4);
    out << size;
    out.writeRawData(reinterpret_cast<const char*>(samples.data()), size);
    return bytes.toStdString();
}

} // namespace footwork
