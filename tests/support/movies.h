#pragma once

#include <QProcess>

#include <cmath>

namespace footwork {

/// Four seconds at 25 frames a second, each a plain colour that gives its number: red the tens and green the ones.
inline bool makeCountingMovie(const QString& path, const QString& options = "-c:v mpeg4 -g 10 -q:v 1")
{
    const QString source = "color=s=64x48:r=25:d=4,format=gbrp,geq=r='20+24*floor(N/10)':g='20+24*mod(N,10)':b=128";
    return QProcess::execute("ffmpeg",
                             QStringList{"-v", "error", "-y", "-f", "lavfi", "-i", source, "-pix_fmt", "yuv420p"} +
                                 QProcess::splitCommand(options) + QStringList("file:" + path)) == 0;
}

inline int frameNumberOf(std::uint32_t argb)
{
    const auto digit = [](std::uint32_t part) { return static_cast<int>(std::lround(((part & 0xffU) - 20.0) / 24)); };
    return 10 * digit(argb >> 16U) + digit(argb >> 8U);
}

} // namespace footwork
