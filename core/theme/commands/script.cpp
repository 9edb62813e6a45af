#include "core/theme/commands/script.h"

#include "core/text/numbers.h"
#include "core/text/views.h"
#include "core/theme/actors/colour_text.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {
namespace {

/// With the empty pieces.
std::vector<std::string_view> splitAll(std::string_view text, char separator, bool heedsQuotes = false)
{
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (quote == 0 && text[i] == separator) {
            pieces.push_back(text.substr(start, i - start));
            start = i + 1;
        } else if (text[i] == quote) {
            quote = 0;
        } else if (heedsQuotes && quote == 0 && (text[i] == '"' || text[i] == '\'')) {
            quote = text[i];
        }
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

/// At the commas that are in no brackets or string.
std::vector<std::string_view> splitLuaArguments(std::string_view text)
{
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (const Token& token : tokenize(text)) {
        depth += static_cast<int>(token.opens()) - static_cast<int>(token.closes());
        if (depth == 0 && token.text == ",") {
            const Span comma = spanOf(token.text, text);
            pieces.push_back(slice(text, {start, comma.begin}));
            start = comma.end;
        }
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

std::string methodName(std::string_view written, Dialect dialect)
{
    return dialect == Dialect::Itg ? lowerCased(written) : std::string(written);
}

bool takesBareWord(const Statement& statement, Dialect dialect)
{
    if (dialect != Dialect::Itg || !statement.spec || statement.spec->parameters.empty()) {
        return false;
    }
    using enum Parameter::Kind;
    const Parameter::Kind kind = statement.spec->parameters.front().kind;
    return kind == Word || kind == Text || kind == CommandName;
}

std::string pieceAsLua(std::string_view piece)
{
    if (piece.starts_with('+')) {
        piece.remove_prefix(1);
    }
    if (!piece.starts_with('#')) {
        return std::string(piece);
    }
    std::string numbers;
    for (const double channel : readColour(piece).value_or(white)) {
        numbers += (numbers.empty() ? "" : ",") + formatNumber(channel);
    }
    return numbers;
}

/// Finds the calls in a Lua expression, and rewrites it for stock Lua, which has no `cmd(…)`.
class FunctionReader {
public:
    explicit FunctionReader(Script& script)
        : m_script(script), m_tokens(tokenize(std::string_view(script.text).substr(1)))
    {
    }

    std::string read()
    {
        while (m_next < m_tokens.size()) {
            const Token& token = m_tokens[m_next++];
            if (token.text == ":" && isAhead(1, "(") && m_tokens[m_next].kind == Token::Kind::Name) {
                m_open.push_back({false});
                begin(true);
                ++m_next;
                m_open.back().argumentStart = spanAt(m_next - 1).end;
            } else if (token.text == "cmd" && m_script.dialect == Dialect::Sm5 && isAhead(0, "(")) {
                m_lua += " function(self, ...)";
                m_open.push_back({true});
                ++m_next;
                beginInList();
            } else {
                readPlain(token);
            }
        }
        return m_lua;
    }

private:
    struct Bracket {
        bool isList = false; ///< That of `cmd(…)`.
        std::optional<std::size_t> statement;
        std::optional<std::size_t> argumentStart;
    };

    bool isAhead(std::size_t count, std::string_view text) const
    {
        return m_next + count < m_tokens.size() && m_tokens[m_next + count].text == text;
    }

    Span spanAt(std::size_t index) const { return spanOf(m_tokens[index].text, m_script.text); }

    void begin(bool isMethodCall)
    {
        const Span name = spanAt(m_next++);
        m_open.back().statement = m_script.statements.size();
        m_script.statements.push_back(
            {name, name, {}, findCommand(m_script.part(name), m_script.dialect), isMethodCall});
        m_lua += (isMethodCall ? "\n:" : " self\n:") + std::string(m_script.part(name)) + '(';
    }

    void beginInList()
    {
        while (isAhead(0, ";")) {
            ++m_next;
        }
        if (m_next < m_tokens.size() && m_tokens[m_next].kind == Token::Kind::Name) {
            begin(false);
            if (isAhead(0, ",")) {
                m_open.back().argumentStart = spanAt(m_next++).end;
            } else if (!isAhead(0, ";") && !isAhead(0, ")")) {
                m_lua += ','; // Lua rejects this, as the game rejects the missing comma.
            }
        }
    }

    void endArgument(Bracket& bracket, Span separator)
    {
        if (bracket.statement && bracket.argumentStart) {
            Statement& statement = m_script.statements[*bracket.statement];
            statement.whole.end = separator.begin;
            if (separator.begin > *bracket.argumentStart) {
                statement.arguments.push_back({*bracket.argumentStart, separator.begin});
            }
            bracket.argumentStart = separator.end;
        }
    }

    void readPlain(const Token& token)
    {
        const bool endsCommand = !m_open.empty() && m_open.back().isList && (token.text == ";" || token.text == ")");
        if (!m_open.empty() && (endsCommand || token.closes() || token.text == ",")) {
            endArgument(m_open.back(), spanAt(m_next - 1));
        }
        if (endsCommand) {
            m_lua += m_open.back().statement ? ");" : "";
            m_lua += token.closes() ? " end" : "";
            m_open.back() = {true};
        } else {
            m_lua += ' ' + std::string(token.text);
        }
        if (token.opens()) {
            m_open.emplace_back();
        } else if (token.closes() && !m_open.empty()) {
            m_open.pop_back();
        } else if (endsCommand) {
            beginInList();
        }
    }

    Script& m_script;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    std::vector<Bracket> m_open;
    std::string m_lua = "return";
};

} // namespace

Script::Script(std::string source, Dialect engine) : text(std::move(source)), dialect(engine)
{
    if (isFunction()) {
        m_function = FunctionReader(*this).read();
    } else {
        readList();
    }
}

void Script::readList()
{
    const bool isLua = dialect != Dialect::Sm39;
    for (const std::string_view command : splitAll(text, ';', dialect == Dialect::Sm5)) {
        if (command.empty()) {
            continue;
        }
        const std::size_t comma = command.find(',');
        const std::string_view name = isLua ? trim(command.substr(0, comma)) : command.substr(0, comma);
        Statement statement{
            spanOf(command, text), spanOf(name, text), {}, findCommand(methodName(name, dialect), dialect)};
        statement.whole.begin = statement.name.begin;
        if (comma != std::string_view::npos) {
            const std::string_view rest = command.substr(comma + 1);
            for (const std::string_view argument : isLua ? splitLuaArguments(rest) : splitAll(rest, ',')) {
                statement.arguments.push_back(spanOf(argument, text));
            }
        }
        statements.push_back(std::move(statement));
    }
}

std::string Script::argumentsAsLua(const Statement& statement) const
{
    std::string source;
    if (statement.arguments.empty()) {
        return source;
    }
    const std::string_view written = part({statement.arguments.front().begin, statement.whole.end});
    for (const std::string_view piece : splitAll(written, ',')) {
        const bool isFirst = piece.data() == written.data();
        source += isFirst ? "" : ",";
        if (isFirst && takesBareWord(statement, dialect)) {
            source += '\'' + QByteArrayView(piece).toByteArray().replace('\'', "\\'").toStdString() + '\'';
        } else {
            source += pieceAsLua(piece);
        }
    }
    return source;
}

std::string Script::lua(std::string_view guard) const
{
    if (isFunction()) {
        return m_function;
    }
    std::string source = "return function(self)";
    for (const Statement& statement : statements) {
        const std::string call =
            "self:" + methodName(part(statement.name), dialect) + '(' + argumentsAsLua(statement) + ')';
        source += '\n' + (guard.empty() ? call : std::string(guard) + "(function() " + call + " end)");
    }
    return source + "\nend";
}

} // namespace footwork::theme
