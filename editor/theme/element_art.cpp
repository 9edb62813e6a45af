#include "editor/theme/element_art.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"
#include "core/theme/assets/theme_files.h"
#include "core/theme/commands/script.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

ThemeFiles filesOf(const Theme& theme)
{
    QStringList folders;
    for (const Layer& layer : theme.layers()) {
        if (!layer.folder.isEmpty()) {
            folders += layer.folder;
        }
    }
    return {folders, theme.dialect()};
}

FoundFile findFile(const Theme& theme, const ThemeFiles& files, AssetKind kind, const Element& element)
{
    const GroupChain chain = [&theme](const QString& group) {
        QStringList groups;
        for (const std::string& link : theme.groupChain(group.toStdString())) {
            groups += QString::fromStdString(link);
        }
        return groups;
    };
    const QString name = QString::fromStdString(element.name);
    // Both players often share one file.
    static const QRegularExpression player("P[12]$");
    const QString shared = QString(name).remove(player);
    for (const QString& guess : {name, guessElementName(name), shared, guessElementName(shared)}) {
        if (FoundFile found =
                guess.isEmpty() ? FoundFile() : files.find(kind, QString::fromStdString(element.group), guess, chain);
            !found.path.isEmpty() || !found.problem.isEmpty()) {
            return found;
        }
    }
    return {};
}

bool usesTextCommands(const Theme& theme, const Element& element)
{
    return std::ranges::any_of(element.commands(), [&](const std::string& name) {
        const Script script(std::string(theme.value(element.group, element.key(name)).value_or("")), theme.dialect());
        return std::ranges::any_of(script.statements,
                                   [](const Statement& s) { return s.spec && s.spec->topic == Topic::Texts; });
    });
}

ElementArt loadText(const ThemeFiles& files, QString font, const QString& text)
{
    font = font.isEmpty() ? files.findNamed(AssetKind::Font, "Common normal").path : font;
    QString why = Text::tr("The theme has no font for it.");
    try {
        if (!font.isEmpty()) {
            return {textArt(text, font, files), true, Text::tr("Text in %1").arg(QFileInfo(font).fileName())};
        }
    } catch (const Failure& failure) {
        why = failure.diagnostic().message;
    }
    return {plainTextArt(text), true, Text::tr("Text in the system's font. %1").arg(why)};
}

} // namespace

ElementArt loadElementArt(const Theme& theme, const Element& element, const QString& label, const ArtChoice& choice)
{
    const ThemeFiles files = filesOf(theme);
    const QString font = findFile(theme, files, AssetKind::Font, element).path;
    if (!choice.text.isEmpty()) {
        return loadText(files, font, choice.text);
    }
    FoundFile picture =
        choice.picture.isEmpty() ? findFile(theme, files, AssetKind::Graphic, element) : FoundFile{choice.picture};
    const QString name = QFileInfo(picture.path).fileName();
    try {
        if (!picture.path.isEmpty()) {
            return {pictureArt(picture.path, theme.dialect()), false,
                    picture.problem.isEmpty() ? name : name + " · " + picture.problem};
        }
    } catch (const Failure& failure) {
        picture.problem = name + ": " + failure.diagnostic().message;
    }
    if (picture.path.isEmpty() && (!font.isEmpty() || usesTextCommands(theme, element))) {
        // Fonts for numbers have no letters.
        static const QRegularExpression numeric("number|score|percent", QRegularExpression::CaseInsensitiveOption);
        return loadText(files, font, (QFileInfo(font).fileName() + label).contains(numeric) ? "1234" : label);
    }
    return {placeholderArt(label), false,
            Text::tr("Placeholder. %1")
                .arg(picture.problem.isEmpty() ? Text::tr("No graphic has its name.") : picture.problem)};
}

} // namespace footwork::theme
