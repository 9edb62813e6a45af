#include "core/theme/commands/argument_translation.h"

#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/actors/colour_text.h"
#include "core/theme/commands/performer.h"
#include "core/theme/lua/globals.h"
#include "core/theme/lua/tokens.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

using Kind = Parameter::Kind;

Failure unspellable(std::string_view piece, Dialect to)
{
    return {"lost", Text::tr("“%1” cannot be written for %2.").arg(shown(piece), dialectTitle(to))};
}

/// On a screen of 640×480.
std::optional<double> evaluated(std::string_view expression, Dialect dialect)
{
    return Performer({dialect}).number({}, expression);
}

/// With the names for the screen's size that both games with Lua have.
std::string withScreenConstants(std::string_view expression)
{
    QString text = QString::fromLatin1(QByteArrayView(expression));
    for (const auto& [field, constant] : {std::pair{"cx", "SCREEN_CENTER_X"},
                                          {"cy", "SCREEN_CENTER_Y"},
                                          {"w", "SCREEN_WIDTH"},
                                          {"h", "SCREEN_HEIGHT"}}) {
        text.replace(QRegularExpression(QString(R"(\b_screen\.%1\b)").arg(field)), constant);
    }
    return text.toLatin1().toStdString();
}

} // namespace

bool involvesChance(std::string_view lua)
{
    return std::ranges::count(tokenize(lua), "random", &Token::text) > 0;
}

ArgumentTranslation::ArgumentTranslation(const Script& script, const Statement& statement, Dialect to,
                                         QStringList& losses)
    : m_spec(*statement.spec), m_from(script.dialect), m_to(to), m_losses(losses)
{
    for (const Span argument : statement.arguments) {
        m_pieces.push_back(trim(script.part(argument)));
    }
}

std::string ArgumentTranslation::spelledFor(const CommandSpec& target)
{
    std::string spelled;
    for (std::size_t index = 0; index < std::min(m_spec.parameters.size(), target.parameters.size()); ++index) {
        const Parameter& source = m_spec.parameters[index];
        const Parameter& wanted = target.parameters[index];
        if (source.isOptional && m_next >= m_pieces.size()) {
            break;
        }
        spelled += ',';
        if (source.kind != wanted.kind || source.kind == Kind::Anything || source.kind == Kind::Points) {
            throw Failure("lost", Text::tr("It takes other values in %1.").arg(dialectTitle(m_to)));
        }
        if (source.kind == Kind::Number) {
            spelled += number(take());
        } else if (source.kind == Kind::Flag) {
            const auto names = m_to == Dialect::Sm5 ? std::array{"false", "true"} : std::array{"0", "1"};
            spelled += names.at(std::abs(valueOf(take())) < 1 ? 0 : 1);
        } else if (source.kind == Kind::Colour) {
            spelled += colour();
        } else {
            spelled += source.kind == Kind::Word ? word(source, wanted) : quoted(text(take()));
        }
    }
    return spelled;
}

std::string_view ArgumentTranslation::take()
{
    if (m_next >= m_pieces.size() && m_from != Dialect::Sm39) {
        throw Failure("lost", Text::tr("It has too few values."));
    }
    return m_next < m_pieces.size() ? m_pieces[m_next++] : std::string_view();
}

double ArgumentTranslation::valueOf(std::string_view piece) const
{
    if (m_from == Dialect::Sm5 && (piece == "true" || piece == "false")) {
        return piece == "true" ? 1 : 0;
    }
    const std::optional<double> value = evaluated(piece, m_from);
    if (!value) {
        throw unspellable(piece, m_to);
    }
    return *value;
}

std::string ArgumentTranslation::number(std::string_view piece)
{
    if (const NumberPrefix plain = readNumberPrefix(piece); plain.value && plain.rest.empty()) {
        return std::string(piece);
    }
    if (m_from == Dialect::Sm39) {
        return formatNumber(readNumber(piece));
    }
    if (involvesChance(piece)) {
        if (m_to == Dialect::Sm39) {
            throw unspellable(piece, m_to);
        }
        return m_to == Dialect::Itg ? withScreenConstants(piece) : std::string(piece);
    }
    const std::optional<double> value = evaluated(piece, m_from);
    // What neither game knows by itself comes from the theme's scripts.
    if (std::string same = value && m_to == Dialect::Itg ? withScreenConstants(piece) : std::string(piece);
        m_to != Dialect::Sm39 && evaluated(same, m_to) == value) {
        return same;
    }
    const double fixed = roundTo(valueOf(piece), 4);
    if (std::ranges::count(tokenize(piece), Token::Kind::Name, &Token::kind) > 0) {
        m_losses +=
            Text::tr("“%1” is fixed at %2, its value on a screen of 640×480.").arg(shown(piece), showNumber(fixed));
    }
    return formatNumber(fixed);
}

std::string ArgumentTranslation::colour()
{
    const std::string_view piece = take();
    if (piece.starts_with('#')) {
        return writeColour(readColour(piece).value_or(white), piece.substr(0, piece.find(' ')));
    }
    // OpenITG's scripts give a colour as text, for a value that starts with @.
    if (m_from == Dialect::Itg && m_next == m_pieces.size() && !evaluated(piece, m_from)) {
        if (m_to != Dialect::Sm5) {
            throw unspellable(piece, m_to);
        }
        m_losses += Text::tr("“%1” must give a colour in %2, as color(…) does.").arg(shown(piece), dialectTitle(m_to));
        return std::string(piece);
    }
    if (m_from != Dialect::Sm5 || m_pieces.size() - m_next >= 3) {
        std::string channels = number(piece);
        for (int more = 0; more < 3; ++more) {
            channels += ',' + number(take());
        }
        return channels;
    }
    if (const auto tokens = tokenize(piece);
        tokens.size() == 4 && tokens[0].text == "color" && tokens[2].text.find('#') == 1) {
        return text(tokens[2].text);
    }
    std::string channels;
    for (const char* index : {"1", "2", "3", "4"}) {
        const std::optional<double> channel = evaluated('(' + std::string(piece) + ")[" + index + ']', m_from);
        if (!channel) {
            throw unspellable(piece, m_to);
        }
        channels += ',' + formatNumber(roundTo(*channel, 4));
    }
    return channels.substr(1);
}

std::string ArgumentTranslation::word(const Parameter& source, const Parameter& target)
{
    const std::string_view piece = take();
    // StepMania 5 has globals named after the sides.
    const bool isBare = m_from != Dialect::Sm5 || source.indexOf(piece, m_from);
    const std::optional<std::size_t> index = source.indexOf(isBare ? std::string(piece) : text(piece), m_from);
    const std::optional<std::size_t> same = index ? target.indexOf(source.words[*index], m_to) : std::nullopt;
    if (!same) {
        throw unspellable(piece, m_to);
    }
    return quoted(m_to == Dialect::Sm5 ? std::string(target.prefix).append(target.words[*same])
                                       : lowerCased(target.words[*same]));
}

std::string ArgumentTranslation::text(std::string_view piece) const
{
    if (m_from != Dialect::Sm5) {
        const bool isQuoted =
            piece.size() > 1 && (piece.front() == '"' || piece.front() == '\'') && piece.back() == piece.front();
        return isQuoted ? Sandbox().evaluateText(piece).value_or("") : std::string(piece);
    }
    const Stage stage{m_from};
    Sandbox sandbox;
    defineGlobals(sandbox, stage);
    const std::optional<std::string> value = sandbox.evaluateText(piece);
    if (!value) {
        throw unspellable(piece, m_to);
    }
    return *value;
}

std::string ArgumentTranslation::quoted(const std::string& text) const
{
    if (text.find_first_of(m_to == Dialect::Sm5 ? "\"\\\r\n" : ",;\\\r\n") != std::string::npos) {
        throw unspellable(text, m_to);
    }
    return m_to == Dialect::Sm5 ? '"' + text + '"' : text;
}

} // namespace footwork::theme
