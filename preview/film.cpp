#include "preview/film.h"

#include "core/text/diagnostic.h"
#include "core/text/files.h"
#include "core/text/text.h"

#include <QBuffer>

#include <cmath>

namespace footwork {
namespace {

std::optional<VideoFormat> formatOf(const QString& path)
{
    const qsizetype index = QStringList{"gif", "mp4", "webm"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<VideoFormat>(index));
}

} // namespace

Film::Film(QString path, QSize pixels, Range<Seconds> times, std::optional<int> framesPerSecond)
    : m_path(std::move(path)), m_pixels(pixels), m_start(times.begin)
{
    const std::optional<VideoFormat> format = formatOf(m_path);
    const int fastest = format == VideoFormat::Gif ? 50 : 240;
    m_rate = framesPerSecond.value_or(std::min(60, fastest));
    const double frames = std::ceil(times.length().value * m_rate - 1e-6) + 1;
    if (m_rate < 1 || m_rate > fastest) {
        throw Failure("bad-rate", Text::tr("The rate must be from 1 to %1 frames a second.").arg(fastest), m_path);
    }
    if (frames < 1 || frames > mostFrames) {
        throw Failure("bad-length", Text::tr("An export must have from 1 to %L1 frames.").arg(mostFrames), m_path);
    }
    m_frames = static_cast<int>(frames);
    if (!format && !m_path.endsWith(".png", Qt::CaseInsensitive)) {
        throw Failure("bad-format", Text::tr("The name must end in .png, .gif, .mp4 or .webm."), m_path);
    }
    // Made for a video too, so that a folder that cannot be written is known before the work.
    if (const QTemporaryDir& draft = m_draft.emplace(QFileInfo(m_path).dir().filePath(".footwork-XXXXXX"));
        !draft.isValid()) {
        throw Failure("unwritable", draft.errorString(), m_path);
    }
    if (format) {
        m_draft.reset();
        m_video.emplace(*format, pixels, m_rate);
    }
}

bool Film::isMovie(const QString& path)
{
    return formatOf(path).has_value();
}

QString Film::framePath(const QString& path, int frame)
{
    return path.chopped(4) + QString::asprintf("-%05d", frame) + path.right(4);
}

std::optional<Seconds> Film::nextTime() const
{
    return m_added < m_frames ? std::optional(m_start + Seconds(1.0 * m_added / m_rate)) : std::nullopt;
}

void Film::add(const QImage& frame)
{
    if (m_video) {
        m_video->add(frame.constBits());
    } else if (m_draft) {
        writePng(frame, m_draft->filePath(QString::number(m_added)));
    }
    if (++m_added == m_frames) {
        finish();
    }
}

void Film::finish()
{
    if (m_video) {
        writeFile(m_path, m_video->finish());
    }
    for (int frame = 0; m_draft && frame < m_frames; ++frame) {
        QFile file(m_draft->filePath(QString::number(frame)));
        QFile::remove(framePath(m_path, frame));
        if (!file.rename(framePath(m_path, frame))) {
            throw Failure("unwritable", file.errorString(), framePath(m_path, frame));
        }
    }
    m_draft.reset();
}

void writePng(const QImage& picture, const QString& path)
{
    if (const QString suffix = QFileInfo(path).suffix().toLower(); !suffix.isEmpty() && suffix != "png") {
        throw Failure("bad-format", Text::tr("A picture is written as a PNG, so its name must end in .png."), path);
    }
    QBuffer png;
    if (!picture.save(&png, "PNG")) {
        throw Failure("unwritable", Text::tr("The picture cannot be encoded."), path);
    }
    writeFile(path, png.data().toStdString());
}

} // namespace footwork
