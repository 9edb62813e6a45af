#include "core/chart/formats/conversion_draft.h"

#include "core/chart/formats/song_reader.h"
#include "core/chart/formats/song_writer.h"
#include "core/text/shown.h"
#include "core/text/text.h"

namespace footwork {

ConversionDraft::ConversionDraft(const Song& song)
    : m_text(writeSong(song)), m_layout(layoutOf(m_text, song.format())), m_splicer(m_text), m_result{song}
{
    for (std::size_t index = 0; Chart& chart : m_result.song.charts) {
        chart.origin = index++;
    }
}

void ConversionDraft::addLoss(const QString& loss)
{
    if (!m_result.losses.contains(loss)) {
        m_result.losses.push_back(loss);
    }
}

void ConversionDraft::removeIgnoredTags(const TagList& tags)
{
    for (const SimfileTag& tag : tags) {
        if (!tag.isIgnored) {
            continue;
        }
        m_splicer.remove(tag);
        if (!significant(tag.value).empty()) {
            addLoss(Text::tr("A #%1 that the game ignored is left out.").arg(QString::fromStdString(tag.name)));
        }
    }
}

void ConversionDraft::replaceChartHead(const ChartLayout& chart, QString head)
{
    const std::string_view old = joined(chart.text.substr(0, 0), chart.noteData.substr(0, 0));
    head.replace('\n', shown(m_splicer.lineEndingAt(old)));
    m_splicer.replace(old, commentsIn(old) + head.toStdString());
}

Conversion ConversionDraft::finish(Format format)
{
    Song& song = m_result.song;
    song.source =
        std::make_shared<const Source>(Source{m_splicer.result(), format, song.source->encoding, song.source->folder});
    song = rereadSong(song, writeSong(song)).song;
    return std::move(m_result);
}

} // namespace footwork
