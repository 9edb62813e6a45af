#include "core/theme/commands/reference.h"

#include "core/text/text.h"
#include "core/theme/commands/command_table.h"

namespace footwork::theme {
namespace {

QString headingOf(Topic topic)
{
    const std::array headings{Text::tr("Steps"),
                              Text::tr("The queue"),
                              Text::tr("Place and shape (tweened)"),
                              Text::tr("Colour (tweened)"),
                              Text::tr("Effects (at once)"),
                              Text::tr("Drawing (at once)"),
                              Text::tr("Sprites"),
                              Text::tr("Text"),
                              Text::tr("Reading values in Lua")};
    return headings.at(static_cast<std::size_t>(topic));
}

QString rowOf(const CommandSpec& spec)
{
    QStringList dialects;
    for (const Dialect dialect : allDialects) {
        if (spec.isIn(dialect)) {
            dialects += dialectId(dialect);
        }
    }
    QString help = spec.help;
    for (const Parameter& parameter : spec.parameters) {
        QStringList words;
        for (const std::string_view word : parameter.words) {
            words += '`' + QString::fromStdString(lowerCased(word)) + '`';
        }
        help += words.isEmpty() ? QString() : ' ' + Text::tr("One of %1.").arg(words.join(", "));
    }
    return QString("| `%1` | %2 | %3 |\n")
        .arg(spec.usage(), spec.dialects == In::All ? Text::tr("all") : dialects.join(", "), help);
}

} // namespace

QString commandReference()
{
    QString page = Text::tr(
        "# Actor commands\n\n"
        "`footwork-cli theme commands` prints this page from the table that the preview runs on.\n\n"
        "A command string such as `x,0;linear,1;x,100` runs in one instant. A step command adds a step to the actor's "
        "queue,\nand a tweened property that follows it is that step's target. Times are seconds, and angles degrees. "
        "A colour is\n`r,g,b,a` from 0 to 1 or `#RRGGBB[AA]`, and in StepMania 5 also `color(\"…\")`. The dialects are "
        "`sm39` (StepMania 3.9),\n`itg` (OpenITG) and `sm5` (StepMania 5 and ITGmania).\n");
    std::optional<Topic> topic;
    for (const CommandSpec& spec : commandTable()) {
        if (std::exchange(topic, spec.topic) != spec.topic) {
            page += "\n## " + headingOf(spec.topic) + "\n\n" + Text::tr("| Command | Dialects | What it does |") +
                    "\n|---|---|---|\n";
        }
        page += rowOf(spec);
    }
    return page;
}

} // namespace footwork::theme
