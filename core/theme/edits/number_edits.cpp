#include "core/theme/edits/number_edits.h"

#include "core/text/numbers.h"
#include "core/text/splice.h"
#include "core/text/views.h"
#include "core/theme/lua/globals.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {
namespace {

/// Enough to keep what was written, and to hide the error of the sum.
std::string written(double number)
{
    return formatNumber(roundTo(number, 6));
}

std::string writtenFactor(double number)
{
    return formatNumber(roundTo(number, std::abs(number) < 10 ? 3 : 1));
}

std::optional<double> plainNumber(std::string_view text)
{
    const NumberPrefix number = readNumberPrefix(text);
    return number.rest.empty() ? number.value : std::nullopt;
}

/// The part of a value that gives its number.
struct Expression {
    Expression(std::string_view text, Dialect dialect) : whole(text), body(trimStart(text).substr(0, 0))
    {
        if (dialect == Dialect::Sm39) {
            // What follows the number is ignored, and what is no number is 0.
            const std::string_view start = trimStart(text);
            const NumberPrefix prefix = readNumberPrefix(start);
            body = prefix.value ? start.substr(0, start.size() - prefix.rest.size())
                                : trimEnd(start.substr(0, start.find("//")));
            number = prefix.value.value_or(0);
            return;
        }
        tokens = tokenize(numberExpression(text, dialect));
        // The game reads the first value that `return` gives, and that statement may end in a semicolon.
        tokens.erase(findOutsideBrackets({";", ","}), tokens.end());
        body = tokens.empty() ? body : joined(tokens.front().text, tokens.back().text);
        if (text.starts_with('+')) {
            body = joined(text, body);
        }
        number = tokens.empty() ? 0 : plainNumber(body);
    }

    std::vector<Token>::const_iterator findOutsideBrackets(std::initializer_list<std::string_view> operators) const
    {
        int depth = 0;
        return std::ranges::find_if(tokens, [&](const Token& token) {
            depth += token.nesting();
            return depth == 0 && std::ranges::find(operators, token.text) != operators.end();
        });
    }

    bool hasOutsideBrackets(std::initializer_list<std::string_view> operators) const
    {
        return findOutsideBrackets(operators) != tokens.end();
    }

    /// Whether a term that is added at the end would apply to only a part.
    bool isLoose() const { return hasOutsideBrackets({"and", "or", "not", "..", "<", ">", "<=", ">=", "==", "~="}); }

    /// The number at the end, if it is the right-hand side of this operator.
    std::optional<double> lastOperand(std::string_view operation) const
    {
        const std::size_t count = tokens.size();
        if (count < 3 || tokens[count - 2].text != operation ||
            (tokens[count - 3].kind == Token::Kind::Symbol && !tokens[count - 3].closes())) {
            return std::nullopt;
        }
        return tokens.back().kind == Token::Kind::Number ? plainNumber(tokens.back().text) : std::nullopt;
    }

    std::string replacing(std::string_view part, std::string replacement) const
    {
        return applySplices(whole, {{spanOf(part, whole), std::move(replacement)}});
    }

    std::string followedBy(const std::string& tail, bool needsBrackets) const
    {
        const std::string plain(body.substr(body.starts_with('+') ? 1 : 0));
        return replacing(body, (needsBrackets ? '(' + plain + ')' : std::string(body)) + tail);
    }

    std::string_view whole;
    std::string_view body;
    std::vector<Token> tokens;
    std::optional<double> number; ///< If the body is nothing more.
};

} // namespace

std::string shiftedNumber(std::string_view text, double amount, Dialect dialect)
{
    if (amount == 0) {
        return std::string(text);
    }
    const Expression expression(text, dialect);
    if (expression.number) {
        return expression.replacing(expression.body, written(*expression.number + amount));
    }
    const auto sign = [](double term) { return std::string(term < 0 ? "-" : "+"); };
    const std::optional<double> added = expression.lastOperand("+");
    const std::optional<double> taken = expression.lastOperand("-");
    if (expression.isLoose() || (!added && !taken)) {
        return expression.followedBy(sign(amount) + written(std::abs(amount)), expression.isLoose());
    }
    const double term = roundTo(added.value_or(0) - taken.value_or(0) + amount, 6);
    const auto last = expression.tokens.rbegin();
    if (term == 0) {
        return expression.replacing(joined(last[2].text, last[0].text), std::string(last[2].text));
    }
    return applySplices(
        text, {{spanOf(last[1].text, text), sign(term)}, {spanOf(last[0].text, text), written(std::abs(term))}});
}

bool isConstantPlusNumber(std::string_view text)
{
    const Expression expression(text, Dialect::Sm5);
    bool isConstant = true;
    std::string_view before;
    for (const Token& token : expression.tokens) {
        const std::string_view name = token.text;
        const bool isCapitals = std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
        isConstant = isConstant && (token.kind != Token::Kind::Name || isCapitals || before == "." ||
                                    name == "_screen" || name == "WideScale" || name == "SL_WideScale");
        before = name;
    }
    return !expression.isLoose() && (isConstant || expression.lastOperand("+") || expression.lastOperand("-"));
}

std::string scaledNumber(std::string_view text, double factor, Dialect dialect)
{
    const Expression expression(text, dialect);
    if (factor == 1 || expression.number == 0.0) {
        return std::string(text);
    }
    if (expression.number) {
        return expression.replacing(expression.body, writtenFactor(*expression.number * factor));
    }
    const bool isSum = expression.isLoose() || expression.hasOutsideBrackets({"+", "-"});
    if (const std::optional<double> last = expression.lastOperand("*"); last && !isSum) {
        return expression.replacing(expression.tokens.back().text, writtenFactor(*last * factor));
    }
    return expression.followedBy('*' + writtenFactor(factor), isSum);
}

} // namespace footwork::theme
