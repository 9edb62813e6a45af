#include "core/theme/commands/command_table.h"

#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/commands/command_rows.h"

#include <numeric>
#include <unordered_map>

namespace footwork::theme {
namespace {

constexpr std::size_t longestName = 60;

bool isSameWord(std::string_view a, std::string_view b)
{
    return QByteArrayView(a).compare(QByteArrayView(b), Qt::CaseInsensitive) == 0;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, replaced}));
        }
    }
    return row.back();
}

} // namespace

std::optional<std::size_t> Parameter::indexOf(std::string_view word, Dialect dialect) const
{
    if (dialect == Dialect::Sm5 && word.starts_with(prefix)) {
        word.remove_prefix(prefix.size());
    }
    const auto found = std::ranges::find_if(words, [&](std::string_view choice) { return isSameWord(choice, word); });
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

double Call::number(std::size_t index, double otherwise) const
{
    const double* value = std::get_if<double>(&arguments.at(index));
    return value ? *value : otherwise;
}

QString CommandSpec::usage() const
{
    QString text = QString::fromStdString(name);
    for (const Parameter& parameter : parameters) {
        text += QString(parameter.isOptional ? "[,%1]" : ",%1").arg(parameter.name);
    }
    return text;
}

const std::vector<CommandSpec>& commandTable()
{
    static const Rows table = [] {
        Rows all;
        int topic = 0;
        for (const auto part : {tweenRows, queueRows, placementRows, colourRows, effectRows, drawingRows, spriteRows,
                                textRows, readingRows}) {
            for (CommandSpec& row : part()) {
                row.topic = static_cast<Topic>(topic);
                all.push_back(std::move(row));
            }
            ++topic;
        }
        return all;
    }();
    return table;
}

const CommandSpec* findCommand(std::string_view name, Dialect dialect)
{
    static const auto byName = [] {
        std::unordered_multimap<std::string_view, const CommandSpec*> index;
        for (const CommandSpec& spec : commandTable()) {
            index.emplace(spec.name, &spec);
        }
        return index;
    }();
    const std::string lowered = lowerCased(name);
    const auto [first, last] = byName.equal_range(dialect == Dialect::Sm39 ? lowered : name);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second->isIn(dialect); });
    return found == last ? nullptr : found->second;
}

const CommandSpec* nearestCommand(std::string_view name, Dialect dialect)
{
    name = trim(name).substr(0, longestName);
    const std::string lowered = lowerCased(name);
    const CommandSpec* nearest = nullptr;
    std::size_t least = name.size() > 4 ? 3 : std::min<std::size_t>(name.size(), 2);
    // Such names are those of a theme's own commands, or of another kind of actor's.
    if (name.starts_with('_') || name.starts_with("Get") || name.starts_with("Set")) {
        least = 1;
    }
    for (const CommandSpec& spec : commandTable()) {
        const std::size_t distance = spec.isIn(dialect) ? editDistance(lowered, lowerCased(spec.name)) : least;
        if (distance < least) {
            least = distance;
            nearest = &spec;
        }
    }
    return nearest;
}

QString explainUnknownCommand(std::string_view name, Dialect dialect)
{
    const QString shown = QString::fromUtf8(QByteArrayView(name.substr(0, longestName)));
    if (name != trim(name) && findCommand(trim(name), dialect)) {
        return Text::tr("%1 allows no space around the name “%2”.").arg(dialectTitle(dialect), shown.trimmed());
    }
    const CommandSpec* nearest = nearestCommand(name, dialect);
    const QString fact = Text::tr("A plain actor in %1 has no command “%2”.").arg(dialectTitle(dialect), shown);
    return nearest ? fact + ' ' + Text::tr("Did you mean “%1”?").arg(QString::fromStdString(nearest->name)) : fact;
}

std::string lowerCased(std::string_view name)
{
    return QByteArrayView(name).toByteArray().toLower().toStdString();
}

} // namespace footwork::theme
