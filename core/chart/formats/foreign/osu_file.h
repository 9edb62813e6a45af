#pragma once

#include "core/text/views.h"

#include <QString>

#include <map>
#include <vector>

namespace footwork {

/// The lines of an .osu by section, without comments. They are views into its text.
class OsuFile {
public:
    explicit OsuFile(std::string_view text);

    /// Names are in lower case.
    const std::vector<std::string_view>& lines(const QString& section) const;
    QString value(const QString& key) const { return m_values.contains(key) ? m_values.at(key) : QString(); }
    bool isMania() const { return value("mode") == "3"; }

private:
    std::map<QString, std::vector<std::string_view>> m_sections;
    std::map<QString, QString> m_values;
};

} // namespace footwork
