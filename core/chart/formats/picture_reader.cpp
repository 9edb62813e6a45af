#include "core/chart/formats/picture_reader.h"

#include "core/chart/backgrounds/change.h"
#include "core/text/folders.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

bool hasSeparator(const QString& name)
{
    return name.contains(',') || name.contains('=');
}

QString textOf(std::string_view piece, const Encoding& encoding)
{
    return encoding.decode(unescape(piece)).remove('\r').remove('\n');
}

class EntrySplitter {
public:
    EntrySplitter(std::span<const std::string_view> pieces, const Source& source)
        : m_pieces(pieces),
          m_encoding(source.encoding),
          m_names(namesWithSeparators(source.folder) + source.assumedFiles)
    {
    }

    bool atEnd() const { return m_pieces.empty(); }

    ListEntry take()
    {
        const std::string_view first = m_pieces.front();
        m_rest = textOf(first, m_encoding);
        m_used = 1;
        QStringList fields;
        for (bool hasMore = true; hasMore;) {
            const bool isFile = fields.size() == 1 || fields.size() == 7;
            const qsizetype end = m_rest.indexOf('=', isFile ? takeKnownName() : 0);
            hasMore = end >= 0;
            fields.push_back(m_rest.left(end));
            m_rest.remove(0, end + 1);
        }
        ListEntry entry{significant(joined(first, m_pieces[m_used - 1]))};
        m_pieces = m_pieces.subspan(m_used);
        if (fields.size() > 2) {
            fields.last() = fields.last().trimmed();
        }
        if (fields.size() >= 2) {
            const Beat beat(readNumber(fields.takeFirst().toStdString()));
            entry.segment = {beat, toRow(beat), {}, fields};
        }
        return entry;
    }

private:
    /// The length of the folder's name that the rest starts with, joining on the pieces that its commas made; else 0.
    qsizetype takeKnownName()
    {
        for (const QString& name : m_names) {
            QString text = m_rest;
            std::size_t used = m_used;
            for (; text.size() < name.size() && used < m_pieces.size(); ++used) {
                text += ',' + textOf(m_pieces[used], m_encoding);
            }
            if (text.startsWith(name, Qt::CaseInsensitive) &&
                (text.size() == name.size() || text[name.size()] == '=')) {
                m_rest = text;
                m_used = used;
                return name.size();
            }
        }
        return 0;
    }

    std::span<const std::string_view> m_pieces;
    const Encoding& m_encoding;
    QStringList m_names;
    QString m_rest;
    std::size_t m_used = 0;
};

} // namespace

void readPictureEntries(std::span<const std::string_view> pieces, const Source& source, ListEntries& entries)
{
    if (pieces.empty()) {
        return;
    }
    for (EntrySplitter splitter(pieces, source); !splitter.atEnd();) {
        entries.push_back(splitter.take());
    }
}

QStringList namesWithSeparators(const QString& folder)
{
    QStringList names;
    if (!folder.isEmpty()) {
        names = namesInFolder(folder, QDir::AllEntries);
        names.removeIf(std::not_fn(hasSeparator));
    }
    return names;
}

QStringList namesWithSeparators(const Timing& timing)
{
    QStringList names;
    for (const SegmentKind kind : pictureKinds) {
        for (const Segment& change : timing.lists[kind]) {
            std::ranges::copy_if(change.texts, std::back_inserter(names), hasSeparator);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace footwork
