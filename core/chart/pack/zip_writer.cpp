#include "core/chart/pack/zip_writer.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <QDateTime>

#include <archive.h>
#include <archive_entry.h>

namespace footwork {
namespace {

bool isCompressed(const QString& name)
{
    static const QStringList suffixes{"ogg", "oga", "mp3", "opus", "flac", "png",  "jpg", "jpeg",
                                      "gif", "mp4", "mkv", "ogv",  "avi",  "webm", "mpg", "mpeg"};
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

la_ssize_t writeBytes(archive* /*writer*/, void* file, const void* bytes, std::size_t size)
{
    return static_cast<QSaveFile*>(file)->write(static_cast<const char*>(bytes), static_cast<qint64>(size));
}

} // namespace

ZipWriter::ZipWriter(const QString& path) : m_file(path), m_archive(archive_write_new(), archive_write_free)
{
    require(m_file.open(QIODevice::WriteOnly) && archive_write_set_format_zip(m_archive.get()) == ARCHIVE_OK &&
            archive_write_set_options(m_archive.get(), "zip:hdrcharset=UTF-8") == ARCHIVE_OK &&
            archive_write_set_bytes_in_last_block(m_archive.get(), 1) == ARCHIVE_OK &&
            archive_write_open(m_archive.get(), &m_file, nullptr, writeBytes, nullptr) == ARCHIVE_OK);
}

void ZipWriter::add(const QString& name, QIODevice& content, const QDateTime& time, const Progress& progress)
{
    constexpr qint64 blockSize = 1 << 20;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    const qint64 size = content.size();
    archive_entry_set_pathname_utf8(entry.get(), name.toUtf8().constData());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0644);
    archive_entry_set_size(entry.get(), size);
    archive_entry_set_mtime(entry.get(), time.toSecsSinceEpoch(), 0);
    (isCompressed(name) ? archive_write_zip_set_compression_store
                        : archive_write_zip_set_compression_deflate)(m_archive.get());
    require(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK);
    for (qint64 left = size; left > 0;) {
        progress.throwIfCancelled();
        const QByteArray block = content.read(std::min(left, blockSize));
        if (block.isEmpty()) {
            throw Failure("unreadable", Text::tr("The file cannot be read to its end."), name);
        }
        require(archive_write_data(m_archive.get(), block.constData(), static_cast<std::size_t>(block.size())) ==
                block.size());
        left -= block.size();
    }
}

void ZipWriter::finish()
{
    require(archive_write_close(m_archive.get()) == ARCHIVE_OK && m_file.flush() && m_file.commit());
}

void ZipWriter::require(bool hasWorked)
{
    if (!hasWorked) {
        const QString cause = m_file.error() == QFileDevice::NoError ? QString(archive_error_string(m_archive.get()))
                                                                     : m_file.errorString();
        throw Failure("unwritable", Text::tr("The zip cannot be written: %1.").arg(cause), m_file.fileName());
    }
}

} // namespace footwork
