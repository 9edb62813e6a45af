#include "core/theme/commands/function_reader.h"

#include "core/text/views.h"

namespace footwork::theme {
namespace {

bool isAnyOf(const Token& token, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, token.text) != words.end();
}

/// To Lua, LF, CR and the two together each end a line.
int lineBreaksIn(std::string_view text)
{
    const QByteArrayView bytes(text);
    return static_cast<int>(bytes.count('\n') + bytes.count('\r') - bytes.count("\r\n"));
}

std::string_view sourceOf(const Script& script)
{
    return withoutByteOrderMark(std::string_view(script.text).substr(1));
}

} // namespace

FunctionReader::FunctionReader(Script& script, bool isFile)
    : m_script(script), m_isFile(isFile), m_tokens(tokenize(sourceOf(script))), m_lua(isFile ? "" : "return")
{
    if (isFile) {
        script.m_lines.emplace_back(1, -1);
    }
}

std::string FunctionReader::read()
{
    // Lua refuses what is nested 200 deep, so the rest would be read in vain.
    constexpr std::size_t deepest = 250;
    while (m_next < m_tokens.size() && m_open.size() < deepest) {
        followLines(m_next);
        const Token& token = m_tokens[m_next++];
        if (token.text == ":" && isAhead(1, "(") && m_tokens[m_next].kind == Token::Kind::Name) {
            m_open.emplace_back();
            begin(true);
            ++m_next;
            m_open.back().argumentStart = spanAt(m_next - 1).end;
        } else if (token.text == "cmd" && m_script.dialect == Dialect::Sm5 && isAhead(0, "(")) {
            m_lua += " function(self, ...)";
            m_open.push_back({true, true});
            ++m_next;
            beginInList();
        } else {
            readPlain(token);
        }
    }
    endReturn();
    return m_lua;
}

bool FunctionReader::isAhead(std::size_t count, std::string_view text) const
{
    return m_next + count < m_tokens.size() && m_tokens[m_next + count].text == text;
}

Span FunctionReader::spanAt(std::size_t index) const
{
    return spanOf(m_tokens[index].text, m_script.text);
}

/// Starts a line where a file does.
void FunctionReader::followLines(std::size_t index)
{
    const std::size_t start = spanAt(index).begin;
    const int breaks = m_isFile ? lineBreaksIn(m_script.part({m_counted, start})) : 0;
    m_counted = start;
    if (breaks > 0) {
        m_line += breaks;
        startLine(-1);
    }
}

void FunctionReader::startLine(int statement)
{
    m_lua += '\n';
    if (m_isFile) {
        m_script.m_lines.emplace_back(m_line, statement);
    }
}

void FunctionReader::begin(bool isMethodCall)
{
    followLines(m_next);
    const Span name = spanAt(m_next++);
    m_open.back().statement = m_script.statements.size();
    m_lua += isMethodCall ? "" : " self";
    startLine(static_cast<int>(m_script.statements.size()));
    m_script.statements.push_back({name, name, {}, findCommand(m_script.part(name), m_script.dialect), isMethodCall});
    m_lua += ':' + std::string(m_script.part(name)) + '(';
}

void FunctionReader::beginInList()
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

void FunctionReader::endArgument(Level& level, Span separator)
{
    if (level.statement && level.argumentStart) {
        Statement& statement = m_script.statements[*level.statement];
        statement.whole.end = separator.begin;
        if (separator.begin > *level.argumentStart) {
            statement.arguments.push_back({*level.argumentStart, separator.begin});
        }
        level.argumentStart = separator.end;
    }
}

/// The game's Lua makes no tail calls, and `LoadActor` counts on finding its caller on the stack. So the values of what
/// could be one pass through a function.
void FunctionReader::endReturn()
{
    const std::optional<std::size_t> start = std::exchange(m_open.back().returnStart, std::nullopt);
    if (!start || !m_isFile) {
        return;
    }
    const std::size_t first = m_lua.find_first_not_of(" \n", *start);
    if (first != std::string::npos && m_lua[first] != '{' &&
        std::string_view(")}\"'").find(m_lua.back()) != std::string_view::npos) {
        m_lua.insert(*start, " __returns(");
        m_lua += ')';
    }
}

void FunctionReader::readPlain(const Token& token)
{
    if (isAnyOf(token, {"end", "else", "elseif", "until", ";"})) {
        endReturn();
    }
    const bool endsCommand = m_open.back().isList && (token.text == ";" || token.text == ")");
    if (endsCommand || token.closes() || token.text == ",") {
        endArgument(m_open.back(), spanAt(m_next - 1));
    }
    if (endsCommand) {
        m_lua += m_open.back().statement ? ");" : "";
        m_lua += token.closes() ? " end" : "";
        m_open.back() = {true, true};
    } else {
        m_lua += ' ' + std::string(token.text);
    }
    // A long string has lines of its own.
    for (int breaks = m_isFile && token.kind == Token::Kind::String ? lineBreaksIn(token.text) : 0; breaks > 0;
         --breaks) {
        m_script.m_lines.emplace_back(++m_line, -1);
        m_counted = spanAt(m_next - 1).end;
    }
    if (token.opens() || isAnyOf(token, {"function", "do", "if", "repeat"})) {
        m_open.push_back({false, token.text == "function"});
    } else if ((token.closes() || isAnyOf(token, {"end", "until"})) && m_open.size() > 1) {
        m_open.pop_back();
    } else if (endsCommand) {
        beginInList();
    } else if (token.text == "return") {
        m_open.back().returnStart = m_lua.size();
    } else if (token.text == "..." && std::ranges::none_of(m_open, &Level::isFunction)) {
        m_script.takesArguments = true;
    }
}

} // namespace footwork::theme
