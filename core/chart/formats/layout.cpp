#include "core/chart/formats/layout.h"

#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <ranges>

namespace footwork {
namespace {

bool holdsNotes(std::string_view name)
{
    return name == "NOTES" || name == "NOTES2";
}

class LayoutBuilder {
public:
    LayoutBuilder(Format format, ProblemLog& log) : m_format(format), m_log(log) {}

    void add(MsdTag tag)
    {
        if (m_format == Format::Sm) {
            addToSm(std::move(tag));
        } else {
            addToSsc(std::move(tag));
        }
    }

    Layout finish()
    {
        if (!m_openChart.empty()) {
            m_log.add(Severity::Error, "chart-dropped", m_openChart.front().text,
                      Text::tr("This chart has no #NOTES, so the game drops it."), trimmingNotesName());
        }
        return std::move(m_layout);
    }

private:
    /// For an open chart that would end but for the spaces in `#NOTES :`.
    std::optional<Fix> trimmingNotesName() const
    {
        const auto tag =
            std::ranges::find_if(m_openChart, [](const SimfileTag& t) { return holdsNotes(trim(t.name)); });
        if (tag == m_openChart.end()) {
            return std::nullopt;
        }
        const std::string_view name = tag->text.substr(1, tag->text.find_first_of(":;") - 1);
        return m_log.replacing(name, std::string(trim(name)), Text::tr("Remove the spaces"));
    }

    void addToSm(MsdTag tag)
    {
        if (holdsNotes(tag.name) && tag.fields.size() > std::ssize(smChartFields)) {
            TagList header;
            for (const char* name : smChartFields) {
                const std::string_view field = tag.field(std::ssize(header));
                header.push_back({{name, field, field, {field}}});
            }
            m_layout.charts.push_back({std::move(header), tag, tag.field(std::ssize(smChartFields)), tag.text});
            return;
        }
        if (holdsNotes(tag.name)) {
            m_log.add(Severity::Error, "chart-dropped", tag.text,
                      Text::tr("The game drops this chart: it has %1 of the six fields that it needs.")
                          .arg(tag.fields.size()));
        }
        addTag(m_layout.songTags, std::move(tag));
    }

    void addToSsc(MsdTag tag)
    {
        if (tag.name == "VERSION") {
            m_version = readNumber(unescape(tag.field(0)));
            m_layout.lowestVersion = std::min(m_layout.lowestVersion, m_version);
        }
        if (!m_openChart.empty() && holdsNotes(tag.name)) {
            const std::string_view text = joined(m_openChart.front().text, tag.text);
            m_layout.charts.push_back(
                {std::exchange(m_openChart, {}), tag, tag.field(0), text, m_layout.lastOffsetTag});
            return;
        }
        if (holdsNotes(tag.name)) {
            m_log.add(Severity::Error, "chart-dropped", tag.text,
                      Text::tr("The game drops these notes: in an .ssc a chart starts with #NOTEDATA."));
        }
        const bool isInChart = !m_openChart.empty() || tag.name == "NOTEDATA";
        if (!isInChart && tag.name == "OFFSET") {
            m_layout.lastOffsetTag = m_layout.songTags.size();
        }
        addTag(isInChart ? m_openChart : m_layout.songTags, std::move(tag));
    }

    void addTag(TagList& tags, MsdTag msd)
    {
        SimfileTag tag{std::move(msd), m_version};
        tag.list = kindOfTag(tag.name);
        if (const QString reason = reasonToIgnore(tag, &tags == &m_openChart); !reason.isEmpty()) {
            ignore(tag, reason);
        } else if (tag.list && isRawTempo(*tag.list, m_format)) {
            if (const auto earlier = std::exchange(m_lastRawTempo[*tag.list], tags.size())) {
                ignore(tags[*earlier], Text::tr("in an .sm a later list replaces it"));
            }
        }
        tags.push_back(std::move(tag));
    }

    QString reasonToIgnore(const SimfileTag& tag, bool isInChart) const
    {
        if (isInChart && (tag.list || tag.name == "OFFSET") && m_version < splitTimingVersion) {
            return Text::tr("a chart has no timing of its own before #VERSION 0.7");
        }
        if (tag.list && isInChart && !isTiming(*tag.list)) {
            return Text::tr("it belongs to the song, not to a chart");
        }
        if (tag.list && m_format == Format::Sm && !infoOf(*tag.list).inSm) {
            return Text::tr("only an .ssc can have it");
        }
        return m_format == Format::Ssc && tag.name == "FREEZES" ? Text::tr("an .ssc calls it #STOPS") : QString();
    }

    void ignore(SimfileTag& tag, const QString& reason)
    {
        tag.list.reset();
        tag.isIgnored = true;
        if (!significant(tag.value).empty()) {
            m_log.add(Severity::Warning, "tag-ignored", tag.text,
                      Text::tr("The game ignores this #%1: %2.").arg(QString::fromStdString(tag.name), reason));
        }
    }

    Format m_format;
    ProblemLog& m_log;
    Layout m_layout;
    TagList m_openChart;
    double m_version = currentVersion;
    PerKind<std::optional<std::size_t>> m_lastRawTempo;
};

} // namespace

Layout layoutOf(std::string_view text, Format format, ProblemLog& log)
{
    LayoutBuilder builder(format, log);
    for (MsdTag& tag : readMsd(text, Escapes::Yes)) {
        builder.add(std::move(tag));
    }
    return builder.finish();
}

Layout layoutOf(std::string_view text, Format format)
{
    ProblemLog unread(text);
    return layoutOf(text, format, unread);
}

const SimfileTag* findTag(const TagList& tags, std::string_view name)
{
    const auto found = std::ranges::find_if(std::views::reverse(tags),
                                            [&](const SimfileTag& tag) { return tag.name == name && !tag.isIgnored; });
    return found == tags.rend() ? nullptr : &*found;
}

bool isStructuralTag(std::string_view name)
{
    return holdsNotes(name) || name == "NOTEDATA" || name == "OFFSET" || kindOfTag(name);
}

} // namespace footwork
