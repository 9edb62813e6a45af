#pragma once

#include "core/theme/theme.h"

namespace footwork::theme {

/// The commands that a plain actor lacks, but that some other kind of actor or the theme's scripts may have.
class OtherMethods {
public:
    explicit OtherMethods(const Theme& theme) : m_theme(theme) {}

    /// The first call reads the scripts.
    bool contains(std::string_view name);

private:
    void addWordsOf(const QString& path);

    const Theme& m_theme;
    std::set<std::string, std::less<>> m_words;
};

} // namespace footwork::theme
