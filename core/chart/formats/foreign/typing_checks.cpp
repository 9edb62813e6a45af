#include "core/chart/formats/foreign/typing_checks.h"

#include "core/text/shown.h"
#include "core/text/text.h"

namespace footwork {

void checkDecimalComma(std::string_view numbers, ProblemLog& log)
{
    constexpr std::string_view digits = "0123456789";
    for (std::size_t comma = numbers.find(',', 1); comma < numbers.size(); comma = numbers.find(',', comma + 1)) {
        const std::string_view after = numbers.substr(comma + 1, numbers.find(',', comma + 1) - comma - 1);
        if (contains(digits, numbers.substr(comma - 1, 1)) && after.find_first_of(digits) == 0 &&
            !contains(after, "=")) {
            log.add(Severity::Warning, "decimal-comma", numbers.substr(comma),
                    Text::tr("The game stops reading the number at this comma. Use a decimal point."));
            return;
        }
    }
}

void checkImportedTag(const MsdTag& tag, std::initializer_list<std::string_view> numberTags, ProblemLog& log)
{
    const std::string_view meant = trim(tag.name);
    const auto isOfAName = [](char c) { return c > ' ' && c <= 'z'; };
    if (meant != tag.name && !tag.fields.empty() && std::ranges::all_of(meant, isOfAName)) {
        log.add(Severity::Warning, "tag-ignored", tag.text,
                Text::tr("The game ignores “#%1”: its name has spaces.").arg(shown(tag.name.substr(0, 40))));
    } else if (std::ranges::count(numberTags, meant) > 0) {
        checkDecimalComma(tag.value, log);
    }
}

} // namespace footwork
