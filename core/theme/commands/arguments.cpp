#include "core/theme/commands/arguments.h"

#include "core/text/diagnostic.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/theme/actors/colour_text.h"

#include <lua.hpp>

namespace footwork::theme {
namespace {

using Kind = Parameter::Kind;

Failure wrongArgument(const CommandSpec& spec, const Parameter& parameter, Dialect dialect)
{
    QString wanted = Text::tr("a number");
    if (parameter.kind == Kind::Flag) {
        wanted = dialect == Dialect::Sm5 ? Text::tr("true, false or a number") : Text::tr("0 or 1");
    } else if (parameter.kind == Kind::Colour) {
        wanted = Text::tr("red, green, blue and alpha, or #RRGGBB");
    } else if (parameter.kind == Kind::Points) {
        wanted = Text::tr("a table of numbers");
    } else if (parameter.kind == Kind::Word) {
        QStringList words;
        for (const std::string_view word : parameter.words) {
            words +=
                QString(dialect == Dialect::Sm5 ? "\"%1\"" : "%1").arg(QLatin1String(QByteArrayView(word))).toLower();
        }
        wanted = Text::tr("one of %1").arg(words.join(", "));
    } else if (parameter.kind != Kind::Number) {
        wanted = Text::tr("text in quotes");
    }
    return {"wrong-argument", Text::tr("In “%1”, %2 must be %3.").arg(spec.usage(), parameter.name, wanted)};
}

std::optional<Argument> wordArgument(const Parameter& parameter, std::string_view word, Dialect dialect)
{
    const std::optional<std::size_t> index = parameter.indexOf(word, dialect);
    return index ? std::optional<Argument>(static_cast<double>(*index)) : std::nullopt;
}

std::vector<double> numbersIn(lua_State* lua, int table, std::size_t count)
{
    std::vector<double> numbers;
    for (int i = 1; numbers.size() < count; ++i) {
        lua_rawgeti(lua, table, i);
        numbers.push_back(lua_tonumber(lua, -1));
        lua_pop(lua, 1);
    }
    return numbers;
}

/// Leaves `index` at the last value that it used.
std::optional<Argument> luaColour(lua_State* lua, int& index, Dialect dialect)
{
    Rgba colour{};
    if (dialect == Dialect::Sm5 && lua_istable(lua, index)) {
        std::ranges::copy(numbersIn(lua, index, colour.size()), colour.begin());
        return colour;
    }
    --index;
    for (double& channel : colour) {
        if (!lua_isnumber(lua, ++index)) {
            return std::nullopt;
        }
        channel = lua_tonumber(lua, index);
    }
    return colour;
}

std::optional<Argument> luaArgument(lua_State* lua, int& index, const Parameter& parameter, Dialect dialect)
{
    const auto when = [](bool isValid, Argument value) {
        return isValid ? std::optional(std::move(value)) : std::nullopt;
    };
    const double truth = lua_toboolean(lua, index);
    switch (parameter.kind) {
    case Kind::Number:
        return when(lua_isnumber(lua, index), lua_tonumber(lua, index));
    case Kind::Flag:
        if (dialect == Dialect::Sm5 && lua_isboolean(lua, index)) {
            return truth;
        }
        return when(lua_isnumber(lua, index), lua_tointeger(lua, index) != 0 ? 1.0 : 0.0);
    case Kind::Colour:
        return luaColour(lua, index, dialect);
    case Kind::Word:
        return lua_isstring(lua, index) ? wordArgument(parameter, lua_tostring(lua, index), dialect) : std::nullopt;
    case Kind::Text:
    case Kind::CommandName:
        return lua_isstring(lua, index) ? std::optional<Argument>(std::string(lua_tostring(lua, index))) : std::nullopt;
    case Kind::Points:
        if (lua_istable(lua, index)) {
            return numbersIn(lua, index, std::min<std::size_t>(lua_objlen(lua, index), 9));
        }
        return std::nullopt;
    case Kind::Anything:
        break;
    }
    return truth;
}

} // namespace

std::vector<Argument> readPlainArguments(const Script& script, const Statement& statement,
                                         const std::function<void(const QString&)>& complain)
{
    const CommandSpec& spec = *statement.spec;
    const std::vector<Span>& pieces = statement.arguments;
    std::size_t used = 0;
    const auto peek = [&] { return used < pieces.size() ? script.part(pieces[used]) : std::string_view(); };
    const auto take = [&] {
        const std::string_view piece = peek();
        ++used;
        return piece;
    };
    std::vector<Argument> arguments;
    for (const Parameter& parameter : spec.parameters) {
        if (parameter.kind == Kind::Number) {
            arguments.emplace_back(readNumber(take()));
        } else if (parameter.kind == Kind::Flag) {
            arguments.emplace_back(readInteger(take()) != 0 ? 1.0 : 0.0);
        } else if (parameter.kind == Kind::Colour && peek().starts_with('#')) {
            arguments.emplace_back(readColour(take()).value_or(white));
        } else if (parameter.kind == Kind::Colour) {
            arguments.emplace_back(
                Rgba{readNumber(take()), readNumber(take()), readNumber(take()), readNumber(take())});
        } else if (parameter.kind == Kind::Anything && used < pieces.size()) {
            arguments.emplace_back(std::string(script.part({pieces[used].begin, statement.whole.end})));
            used = pieces.size();
        } else if (parameter.kind != Kind::Word) {
            arguments.emplace_back(std::string(take()));
        } else if (const std::optional<Argument> word = wordArgument(parameter, take(), script.dialect)) {
            arguments.push_back(*word);
        } else {
            throw wrongArgument(spec, parameter, script.dialect);
        }
    }
    if (used != pieces.size()) {
        complain(Text::tr("“%1” takes %n values, and has %2.", nullptr, static_cast<int>(used))
                     .arg(spec.usage())
                     .arg(pieces.size()));
    }
    return arguments;
}

std::vector<Argument> readLuaArguments(lua_State* lua, const CommandSpec& spec, Dialect dialect)
{
    std::vector<Argument> arguments;
    int index = 1;
    for (const Parameter& parameter : spec.parameters) {
        ++index;
        if (parameter.isOptional && lua_isnoneornil(lua, index)) {
            arguments.emplace_back();
        } else if (std::optional<Argument> argument = luaArgument(lua, index, parameter, dialect)) {
            arguments.push_back(std::move(*argument));
        } else {
            throw wrongArgument(spec, parameter, dialect);
        }
    }
    return arguments;
}

} // namespace footwork::theme
