#include "core/chart/formats/foreign/osu_file.h"

#include "core/text/shown.h"

namespace footwork {

OsuFile::OsuFile(std::string_view text)
{
    const auto textOf = [](std::string_view part) { return shown(trim(part)); };
    std::vector<std::string_view>* section = &m_sections[{}];
    for (const std::string_view piece : split(text, '\n')) {
        const std::string_view line = trim(piece);
        if (line.starts_with('[') && line.ends_with(']')) {
            section = &m_sections[textOf(line.substr(1, line.size() - 2)).toLower()];
        } else if (!line.empty() && !line.starts_with("//")) {
            section->push_back(line);
        }
    }
    for (const char* name : {"general", "metadata", "difficulty"}) {
        for (const std::string_view line : lines(name)) {
            if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
                m_values[textOf(line.substr(0, colon)).toLower()] = textOf(line.substr(colon + 1));
            }
        }
    }
}

const std::vector<std::string_view>& OsuFile::lines(const QString& section) const
{
    static const std::vector<std::string_view> none;
    const auto found = m_sections.find(section);
    return found == m_sections.end() ? none : found->second;
}

} // namespace footwork
