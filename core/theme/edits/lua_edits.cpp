#include "core/theme/edits/lua_edits.h"

#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/theme/edits/number_edits.h"
#include "core/theme/lua/tokens.h"

#include <QFileInfo>

namespace footwork::theme {
namespace {

/// A file's script is its text after a `%`.
constexpr std::size_t scriptStart = 1;

} // namespace

std::optional<Span> spanInFile(const Origin& origin, Span span, std::string_view text)
{
    return origin.statement && std::string_view(origin.script->text).substr(scriptStart) == text
               ? std::optional(Span{span.begin - scriptStart, span.end - scriptStart})
               : std::nullopt;
}

std::set<std::string> commandsDefinedIn(std::string_view text)
{
    constexpr std::string_view suffix = "Command";
    std::set<std::string> names;
    const std::vector<Token> tokens = tokenize(text);
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        const std::string_view name = tokens[index - 1].text;
        if (tokens[index].text == "=" && name.ends_with(suffix) && name != suffix) {
            names.emplace(name.substr(0, name.size() - suffix.size()));
        }
    }
    return names;
}

Span LuaEdit::own(const Origin& origin, Span span) const
{
    if (const std::optional<Span> found = spanInFile(origin, span, m_text)) {
        return *found;
    }
    throw refusal(Text::tr("%1 is set in another file. Change it there.").arg(m_actor.name), &origin);
}

const Deed* LuaEdit::firstCall() const
{
    const Deed* found = nullptr;
    for (const Deed& deed : take().causesAt({}).deeds) {
        // Best beside the other coordinate.
        if (deed.tweens.end == 0 && spanInFile(deed.origin, {1, 1}, m_text) && (!found || deed.spec->places())) {
            found = &deed;
        }
    }
    return found;
}

void LuaEdit::insert(const Deed* after, const std::string& command)
{
    // From 0, setting is the same as adding, and can run twice.
    const std::string call = !after && command.starts_with("add") ? command.substr(3) : command;
    after = after ? after : firstCall();
    if (!after) {
        throw refusal(m_actor.file == m_path
                          ? Text::tr("Nothing sets that for %1 yet. Add a call such as self:%2).")
                                .arg(m_actor.name, QString::fromStdString(call).replace(',', '('))
                          : Text::tr("%1 is set in another file. Change it there.").arg(m_actor.name),
                      nullptr);
    }
    const Statement* statement = after->origin.statement;
    const std::size_t end = own(after->origin, statement ? statement->whole : Span()).end;
    if (statement && statement->isMethodCall) {
        const std::string method = QByteArray::fromStdString(call).replace(',', '(').toStdString();
        m_changes.push_back({{end + 1, end + 1}, ':' + method + ')'});
    } else {
        m_changes.push_back({{end, end}, ';' + call});
    }
}

void LuaEdit::change(const Origin& origin, Span span, std::string replacement)
{
    addOnce(m_changes, {own(origin, span), std::move(replacement)});
}

void LuaEdit::vetCoordinate(const Origin& origin, Span span) const
{
    if (const std::string_view text = slice(m_text, own(origin, span)); !isConstantPlusNumber(text)) {
        throw refusal(Text::tr("The script works out that place, as “%1”. Change it in the text.")
                          .arg(shown(text).simplified().left(80)),
                      &origin);
    }
}

Failure LuaEdit::refusal(const QString& why, const Origin* origin) const
{
    Diagnostic cause{Severity::Error, "not-editable", why, m_actor.file, std::max(m_actor.line, 1)};
    if (origin && origin->statement && QFileInfo(QString::fromStdString(origin->name)).isAbsolute()) {
        cause.file = QString::fromStdString(origin->name);
        cause.line =
            1 + static_cast<int>(std::ranges::count(origin->script->part({0, origin->statement->name.begin}), '\n'));
    }
    return Failure(cause);
}

} // namespace footwork::theme
