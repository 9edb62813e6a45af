#pragma once

#include "core/theme/commands/script.h"

#include <QStringList>

namespace footwork::theme {

/// Whether the Lua draws a random number, so that no two runs of it are alike.
bool involvesChance(std::string_view lua);

/// The arguments of one command, on their way to another dialect. Throws a Failure for one that cannot go.
class ArgumentTranslation {
public:
    /// What is carried over, but not exactly, is added to `losses`.
    ArgumentTranslation(const Script& script, const Statement& statement, Dialect to, QStringList& losses);

    /// The first argument, as a number or a flag's 0 or 1.
    double value() const { return valueOf(m_pieces.empty() ? std::string_view() : m_pieces.front()); }
    /// Each after its comma.
    std::string spelledFor(const CommandSpec& target);

private:
    std::string_view take();
    double valueOf(std::string_view piece) const;
    std::string number(std::string_view piece);
    std::string colour();
    std::string word(const Parameter& source, const Parameter& target);
    std::string text(std::string_view piece) const;
    std::string quoted(const std::string& text) const;

    const CommandSpec& m_spec;
    Dialect m_from;
    Dialect m_to;
    QStringList& m_losses;
    std::vector<std::string_view> m_pieces;
    std::size_t m_next = 0;
};

} // namespace footwork::theme
