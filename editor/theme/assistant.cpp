#include "editor/theme/assistant.h"

#include "core/text/views.h"
#include "core/theme/actors/colour_text.h"
#include "core/theme/elements.h"
#include "core/theme/lua/globals.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

using Kind = Parameter::Kind;

/// One line of the editor, read on its own so that it need not be finished. Offsets are columns.
struct Line {
    Line(const CodePlace& place, const ThemeDocument& document)
        : text(place.text.toLatin1().toStdString()),
          isLua(document.kind() == ThemeDocument::Kind::Lua),
          script({}, document.dialect())
    {
        const Dialect dialect = document.dialect();
        static const QRegularExpression keyed(R"(^\s*([^\s=/#;(][^\s=(]*)\s*=)");
        const QRegularExpressionMatch match = keyed.match(isLua ? QString() : place.text);
        key = match.captured(1).toStdString();
        hasKey = match.hasMatch();
        if (key.ends_with("Command")) {
            start = static_cast<std::size_t>(match.capturedEnd());
            script = Script(text.substr(start), dialect);
        } else if (dialect == Dialect::Sm5 && text.size() > 1) {
            // Any other value, or a continued line, is Lua: the % takes the place of the byte before it.
            start = hasKey ? static_cast<std::size_t>(match.capturedEnd()) - 1 : 0;
            script = Script('%' + text.substr(start + 1), dialect);
        }
        valueStart = static_cast<std::size_t>(std::max<qsizetype>(match.capturedEnd(), 0));
    }

    bool holds(Span span, std::size_t column) const
    {
        return start + span.begin <= column && column <= start + span.end;
    }

    /// The innermost.
    const Statement* statementAt(std::size_t column) const
    {
        const Statement* found = nullptr;
        for (const Statement& statement : script.statements) {
            found = holds(statement.whole, column) ? &statement : found;
        }
        return found;
    }

    const Parameter* parameterAt(std::size_t column) const
    {
        const Statement* statement = statementAt(column);
        if (!statement || !statement->spec) {
            return nullptr;
        }
        const auto index = static_cast<std::size_t>(
            std::ranges::count_if(statement->arguments, [&](Span argument) { return start + argument.end < column; }));
        return index < statement->spec->parameters.size() ? &statement->spec->parameters[index] : nullptr;
    }

    std::string text;
    bool isLua;
    std::string key;
    bool hasKey = false;
    std::size_t valueStart = 0;
    std::size_t start = 0; ///< Of the script.
    Script script;
};

std::string_view groupOf(const ThemeDocument& document, const CodePlace& place)
{
    const GroupHeader* header = document.file().headerAt(document.file().startOfLine(place.line + 1));
    return header ? header->name : "";
}

std::vector<Completion> commandCompletions(Dialect dialect, bool areMethods)
{
    std::vector<Completion> items;
    for (const CommandSpec& spec : commandTable()) {
        if (spec.isIn(dialect) && (areMethods || spec.topic != Topic::Reading)) {
            const char* comma = spec.parameters.empty() || spec.parameters.front().isOptional ? "" : ",";
            items.push_back(
                {QString::fromStdString(spec.name),
                 spec.parameters.empty()
                     ? spec.help
                     : QString("%1 · %2").arg(spec.usage().mid(static_cast<qsizetype>(spec.name.size())), spec.help),
                 areMethods ? "(" : comma});
        }
    }
    std::ranges::sort(items, {}, &Completion::text);
    return items;
}

/// Empty when the argument is an expression.
std::vector<std::string> choicesFor(const Parameter& parameter, const Line& line, const ThemeDocument& document,
                                    const CodePlace& place)
{
    std::vector<std::string> choices;
    if (parameter.kind == Kind::Word) {
        std::ranges::transform(parameter.words, std::back_inserter(choices), lowerCased);
    } else if (parameter.kind == Kind::CommandName) {
        for (const Element& element : elementsOf(*document.theme(), groupOf(document, place))) {
            choices = element.partOf(line.key) ? element.commands() : choices;
        }
    }
    return choices;
}

/// `lead` is the line before the word.
void addArguments(Completions& found, const ThemeDocument& document, const Line& line, const CodePlace& place,
                  std::string_view lead)
{
    const char before = lead.back();
    const Dialect dialect = document.dialect();
    const Parameter* parameter = line.parameterAt(static_cast<std::size_t>(place.column));
    const bool isInQuotes = before == '"' || before == '\'';
    const bool needsQuotes = !isInQuotes && (dialect == Dialect::Sm5 || line.script.isFunction());
    std::vector<Completion>& items = found.items;
    for (const std::string& choice :
         parameter ? choicesFor(*parameter, line, document, place) : std::vector<std::string>()) {
        items.push_back({QString(needsQuotes ? "\"%1\"" : "%1").arg(document.decode(choice))});
    }
    // A quote may as well be the one that ends the argument.
    const std::string_view opening = trimEnd(lead.substr(0, lead.size() - (isInQuotes ? 1 : 0)));
    found.isChoice = !items.empty() && (opening.ends_with(',') || opening.ends_with('('));
    if (!items.empty() || isInQuotes || dialect == Dialect::Sm39 || before == '.' || before == '#') {
        return;
    }
    for (const std::string& name : globalNames(dialect)) {
        items.push_back({QString::fromStdString(name)});
    }
    if (dialect == Dialect::Sm5) {
        items.insert(items.end(), {{"true"}, {"false"}});
    }
}

Completions completionsAt(const ThemeDocument& document, const CodePlace& place)
{
    const Line line(place, document);
    static const QRegularExpression wordEnd(R"(\w*$)");
    const auto start = static_cast<std::size_t>(wordEnd.match(place.text.left(place.column)).capturedStart());
    Completions found{static_cast<int>(start)};
    const std::string_view lead = trimEnd(std::string_view(line.text).substr(0, start));
    if (start == 0 && !line.isLua) {
        for (const std::string_view name : document.theme()->namesIn(groupOf(document, place))) {
            found.items.push_back({document.decode(name)});
        }
        return found;
    }
    const bool isNumber = found.start < place.column && place.text[found.start].isDigit();
    const bool isValue = line.hasKey ? start >= line.valueStart
                                     : line.isLua || line.text.starts_with('\t') || line.text.starts_with(' ');
    if (isNumber || !isValue || lead.empty()) {
        return found;
    }
    const bool isList = line.key.ends_with("Command") && !line.script.isFunction();
    const bool startsCommand = isList ? lead.size() == line.valueStart || lead.ends_with(';')
                                      : lead.ends_with("cmd(") || (lead.ends_with(';') && contains(lead, "cmd("));
    if (startsCommand || lead.ends_with("self:") || lead.ends_with("):")) {
        found.items = commandCompletions(document.dialect(), !startsCommand);
    } else {
        addArguments(found, document, line, place, lead);
    }
    return found;
}

QString helpAt(const ThemeDocument& document, const CodePlace& place)
{
    const Line line(place, document);
    const Statement* statement = line.statementAt(static_cast<std::size_t>(place.column));
    return statement && statement->spec ? statement->spec->usage() + '\n' + statement->spec->help : QString();
}

std::vector<Swatch> swatchesIn(const ThemeDocument& document, const CodePlace& place)
{
    const Line line(place, document);
    std::vector<Swatch> swatches;
    const auto add = [&](qsizetype begin, qsizetype end) {
        if (const auto colour =
                readColour(slice(line.text, {static_cast<std::size_t>(begin), static_cast<std::size_t>(end)}))) {
            const auto channel = [&](std::size_t i) { return static_cast<float>(std::clamp(colour->at(i), 0.0, 1.0)); };
            swatches.push_back({{static_cast<int>(begin), static_cast<int>(end)},
                                QColor::fromRgbF(channel(0), channel(1), channel(2), channel(alpha))});
        }
    };
    const auto numbers = [](const char* pattern) {
        return QRegularExpression(QString(pattern).replace("N", R"((?:\d+\.?\d*|\.\d+))"));
    };
    static const QRegularExpression literal =
        numbers(R"((?<=[,="'])#[[:xdigit:]]{6}(?:[[:xdigit:]]{2})?\b|(?<=color\(["'])N(?:, *N){2,3}(?=["']))");
    static const QRegularExpression channels = numbers("^ *(N(?: *, *N){3})\\s*(?:$|//)");
    for (const QRegularExpressionMatch& match : literal.globalMatch(place.text)) {
        add(match.capturedStart(), match.capturedEnd());
    }
    // Bare numbers are a colour only where one is wanted.
    std::vector<Span> wanted;
    if (contains(line.key, "Color") && !line.key.ends_with("Command")) {
        wanted.push_back({line.valueStart, line.text.size()});
    }
    for (const Statement& statement : line.script.statements) {
        if (statement.spec && !statement.arguments.empty() && !statement.spec->parameters.empty() &&
            statement.spec->parameters.front().kind == Kind::Colour) {
            wanted.push_back({line.start + statement.arguments.front().begin, line.start + statement.whole.end});
        }
    }
    for (const Span span : wanted) {
        const auto begin = static_cast<qsizetype>(span.begin);
        if (const auto match = channels.match(place.text.mid(begin, static_cast<qsizetype>(span.length())));
            match.hasMatch()) {
            add(begin + match.capturedStart(1), begin + match.capturedEnd(1));
        }
    }
    std::ranges::sort(swatches, {}, [](const Swatch& swatch) { return swatch.columns.begin; });
    return swatches;
}

} // namespace

CodeAssistant assistantFor(const ThemeDocument& document)
{
    return {[&document](const CodePlace& place) { return completionsAt(document, place); },
            [&document](const CodePlace& place) { return helpAt(document, place); },
            [&document](const CodePlace& place) { return swatchesIn(document, place); }};
}

} // namespace footwork::theme
