#pragma once

#include "editor/theme/theme_document.h"

namespace footwork::theme {

/// The metric that the panels are about. It need not be in this file: the outline also lists inherited ones.
class Focus : public QObject {
    Q_OBJECT

public:
    explicit Focus(ThemeDocument& document) : m_document(document) {}

    const std::string& group() const { return m_group; }
    /// Empty for the group as a whole.
    const std::string& metric() const { return m_metric; }
    /// Of the value in force.
    std::optional<Definition> definition() const { return m_document.theme()->find(m_group, m_metric); }
    bool isInherited() const;

    void set(std::string_view group, std::string_view metric);
    /// To the line at an offset of the file.
    void follow(std::size_t offset);
    /// Also takes the text cursor there, or as near as this file gets.
    void choose(std::string_view group, std::string_view metric);
    void goToDefinition();
    /// Copies an inherited value into this theme and group.
    void overrideHere();

signals:
    void changed();
    /// Asks the text to show a span, without moving the focus.
    void textWanted(footwork::Span span, bool takesKeyboard);
    /// Likewise for the end of a line, from 1.
    void lineWanted(int line);
    /// The cursor has moved in a Lua file, which has no metrics.
    void lineReached(int line);
    void fileWanted(const QString& path, int line);
    void refused(const QString& why);

private:
    ThemeDocument& m_document;
    std::string m_group;
    std::string m_metric;
};

} // namespace footwork::theme
