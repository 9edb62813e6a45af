#include "core/theme/assets/file_guesses.h"

#include "core/text/numbers.h"
#include "core/theme/assets/theme_files.h"
#include "core/theme/element_names.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

struct Rule {
    QRegularExpression name;
    FileGuess file; ///< Its name may use what was captured.
};

/// What the code of the 3.9 family loads for actors whose names do not tell.
const std::vector<Rule>& rules()
{
    static const std::vector<Rule> all = [] {
        std::vector<Rule> table;
        const auto add = [&](const QString& name, const FileGuess& file) {
            table.push_back({QRegularExpression(QRegularExpression::anchoredPattern(name)), file});
        };
        int frame = 0;
        for (const char* judgement : {"Marvelous", "Perfect", "Great", "Good", "Boo", "Miss", "OK", "MaxCombo"}) {
            add(judgement + QString("Label"), {"judge labels", frame++});
        }
        add("(?:Large|Small)?Banner\\d?", {"fallback banner", {}, "Common"});
        add("(?:Large|Small)BannerFrame\\d?", {"banner frame"});
        add("Bar(Possible|Actual)\\d(P\\d)", {"bar \\1 \\2"});
        add("(Cursor|Shadow|OK)", {"\\1", 0});
        add("DifficultyIconP\\d", {"difficulty icons", 2});
        add("ExplanationPage1", {"explanation", 0});
        add("ExplanationPage2", {"explanation", 1});
        add("GradeP\\d", {"grades", 1});
        add("(Machine|Personal)RecordP\\d", {"\\1Record 01"});
        add("Premium", {"joint premium"});
        add("StyleIcon", {"icon single", 0, "MenuElements"});
        add("TryExtraStage", {"try extra1"});
        add("Win(P\\d)", {"win \\1", 0});
        return table;
    }();
    return all;
}

} // namespace

std::vector<FileGuess> fileGuessesFor(const Theme& theme, const Element& element, int chosen)
{
    const QString name = QString::fromStdString(element.name);
    std::vector<FileGuess> guesses;
    const auto add = [&](const FileGuess& guess) {
        const auto isSame = [&](const FileGuess& other) {
            return other.element.compare(guess.element, Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::none_of(guesses, isSame)) {
            guesses.push_back(guess);
        }
    };
    for (const Rule& rule : rules()) {
        if (theme.dialect() != Dialect::Sm5 && name.contains(rule.name)) {
            add({QString(name).replace(rule.name, rule.file.element), rule.file.frame, rule.file.group});
        }
    }
    if (const auto choice = choiceOfIcon(element.name); choice && theme.dialect() == Dialect::Sm5) {
        add({"Icon Choice" + QString::fromUtf8(QByteArrayView(*choice))});
        add({"Icon"});
    }
    // Both players often share one file.
    static const QRegularExpression player("P[12]$");
    for (const QString& stem : {name, QString(name).remove(player)}) {
        add({stem});
        add({guessElementName(stem)});
    }
    // Files that go with a choice are numbered through both pages.
    static const QRegularExpression paged(R"(^(.+)Page([12])Choice(\d{1,3})$)");
    if (const QRegularExpressionMatch match = paged.match(name); match.hasMatch()) {
        const int before = match.captured(2) == "1" ? 0 : choicesOnFirstPage(theme, element.group).value_or(0);
        add({match.captured(1) + QString::number(before + match.captured(3).toInt())});
    } else if (!name.isEmpty() && !name.back().isDigit() &&
               (theme.find(element.group, "ChoiceNames") || theme.find(element.group, "ChoicesType"))) {
        add({name + QString::number(chosen + 1)});
    }
    return guesses;
}

bool isTextName(const QString& name)
{
    static const QRegularExpression pattern("(Number|Text|^Help|^PlayerName|^PlayerOptions)(P[12])?$");
    return name.contains(pattern);
}

std::optional<int> choicesOnFirstPage(const Theme& theme, std::string_view group)
{
    const std::optional<std::string_view> count = theme.value(group, "NumChoicesOnPage1");
    return count ? std::optional(std::clamp(readInteger(*count), 0, 999)) : std::nullopt;
}

} // namespace footwork::theme
