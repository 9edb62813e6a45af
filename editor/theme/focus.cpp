#include "editor/theme/focus.h"

namespace footwork::theme {

bool Focus::isInherited() const
{
    return definition() && !m_document.file().find(m_group, m_metric);
}

void Focus::set(std::string_view group, std::string_view metric)
{
    if (group != m_group || metric != m_metric) {
        m_group = group;
        m_metric = metric;
        emit changed();
    }
}

void Focus::follow(std::size_t offset)
{
    if (m_document.kind() == ThemeDocument::Kind::Lua) {
        emit lineReached(m_document.file().lineOf(offset));
        return;
    }
    const GroupHeader* header = m_document.file().headerAt(offset);
    const Metric* metric = m_document.file().metricAt(offset);
    set(header ? header->name : "", metric ? metric->name : "");
}

void Focus::choose(std::string_view group, std::string_view metric)
{
    set(group, metric);
    const MetricsFile& file = m_document.file();
    if (const Metric* own = file.find(m_group, m_metric)) {
        emit textWanted({own->line.end, own->line.end}, false);
    } else if (const GroupHeader* header = file.headerOf(m_group)) {
        emit textWanted({header->line.end, header->line.end}, false);
    }
}

void Focus::goToDefinition()
{
    const std::optional<Definition> found = definition();
    if (found && found->file == &m_document.file()) {
        set(found->metric->group, found->metric->name);
        emit textWanted(found->metric->valueSpan, true);
    } else if (found) {
        emit fileWanted(QString(found->file->path()), found->line());
    }
}

void Focus::overrideHere()
{
    const std::optional<Definition> found = definition();
    if (!found || !isInherited()) {
        return;
    }
    try {
        if (const auto splice = settingMetric(m_document.file(), m_group, m_metric, found->metric->value)) {
            m_document.change(tr("Override %1").arg(m_document.decode(m_metric)), *splice);
            emit textWanted(m_document.file().find(m_group, m_metric)->valueSpan, true);
        }
    } catch (const Failure& failure) {
        emit refused(failure.diagnostic().message);
    }
}

} // namespace footwork::theme
