#include "core/theme/assets/art_finder.h"

#include "core/text/encoding.h"
#include "core/text/media_names.h"
#include "core/text/text.h"
#include "core/theme/assets/text_layout.h"
#include "core/theme/commands/script.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

QStringList foldersOf(const Theme* theme)
{
    QStringList folders;
    for (const Layer& layer : theme ? theme->layers() : std::vector<Layer>()) {
        if (!layer.folder.isEmpty()) {
            folders += layer.folder;
        }
    }
    return folders;
}

bool usesTextCommands(const Theme& theme, const Element& element)
{
    return std::ranges::any_of(element.commands(), [&](const std::string& name) {
        const Script script(std::string(theme.value(element.group, element.key(name)).value_or("")), theme.dialect());
        return std::ranges::any_of(script.statements,
                                   [](const Statement& s) { return s.spec && s.spec->topic == Topic::Texts; });
    });
}

} // namespace

ArtFinder::ArtFinder(const Theme* theme, Dialect dialect, AssetCache& cache, const QStringList& others)
    : m_theme(theme), m_cache(&cache), m_files(foldersOf(theme), dialect, others)
{
}

QStringList ArtFinder::chainOf(const QString& group) const
{
    QStringList& groups = m_chains[group];
    if (groups.isEmpty() && m_theme) {
        for (const std::string& link : m_theme->groupChain(group.toStdString())) {
            groups += QString::fromStdString(link);
        }
    }
    return groups;
}

FoundFile ArtFinder::find(AssetKind kind, const QString& group, const QString& element, NameMatch match) const
{
    return m_files.find(kind, group, element, std::bind_front(&ArtFinder::chainOf, this), match);
}

FoundFile ArtFinder::findNamed(AssetKind kind, const QString& name) const
{
    return m_files.findNamed(kind, name, std::bind_front(&ArtFinder::chainOf, this));
}

ArtPointer ArtFinder::graphic(const FoundFile& file, const QString& label)
{
    if (file.path.isEmpty()) {
        return box(label, file.problem.isEmpty() ? Text::tr("No graphic has its name.") : file.problem);
    }
    if (const ArtPointer known = m_graphics.value(file.path)) {
        return known;
    }
    const QString name = QFileInfo(file.path).fileName();
    try {
        Art art = isMovieName(name) ? Art{Art::Kind::Movie, file.path, name, {640, 480}} : picture(file.path);
        art.note = file.problem.isEmpty() ? name : name + " · " + file.problem;
        return *m_graphics.insert(file.path, std::make_shared<const Art>(std::move(art)));
    } catch (const Failure& failure) {
        Art art = *box(label, name + ": " + failure.diagnostic().message);
        art.path = file.path;
        return std::make_shared<const Art>(std::move(art));
    }
}

Art ArtFinder::picture(const QString& path) const
{
    const SpriteFile sprite = readSpriteFile(path, m_files.dialect());
    if (holdsActors(path)) {
        throw Failure("unreadable", Text::tr("It holds other actors, which show with the whole screen."));
    }
    const QSize pixels = m_cache->sizeOf(sprite.picture);
    if (pixels.isEmpty()) {
        throw Failure("unreadable", Text::tr("It is not a PNG, JPEG, GIF or BMP picture within the limits."));
    }
    const FrameSheet sheet(sprite.picture, pixels, m_files.dialect());
    return {Art::Kind::Picture, sprite.picture, QFileInfo(path).fileName(), sheet.frameSize(), {}, sheet, sprite};
}

ArtPointer ArtFinder::text(const QString& words, QString font)
{
    font = font.isEmpty() ? m_files.findNamed(AssetKind::Font, "Common normal").path : font;
    Art art{Art::Kind::Text, font, words};
    QString why = Text::tr("The theme has no font for it.");
    try {
        if (!font.isEmpty() && !m_fonts.contains(font)) {
            m_fonts.insert(font, m_cache->font(font, m_files));
        }
    } catch (const Failure& failure) {
        why = failure.diagnostic().message;
    }
    art.font = m_fonts.value(font);
    art.size = sizeOfText(art, {});
    art.note = art.font ? Text::tr("Text in %1").arg(QFileInfo(font).fileName())
                        : Text::tr("Text in the system's font. %1").arg(why);
    return std::make_shared<const Art>(std::move(art));
}

std::pair<FoundFile, FileGuess> ArtFinder::guess(AssetKind kind, const Element& element,
                                                 const std::vector<FileGuess>& guesses) const
{
    for (const FileGuess& guess : guesses) {
        const QString group = guess.group.isEmpty() ? QString::fromStdString(element.group) : guess.group;
        if (FoundFile found = find(kind, group, guess.element, NameMatch::Whole);
            !found.path.isEmpty() || !found.problem.isEmpty()) {
            return {found, guess};
        }
    }
    return {};
}

ArtPointer ArtFinder::element(const Element& element, const QString& label, const ArtChoice& choice, int chosen)
{
    const std::vector<FileGuess> guesses = fileGuessesFor(*m_theme, element, chosen);
    if (!choice.text.isEmpty()) {
        return text(choice.text, guess(AssetKind::Font, element, guesses).first.path);
    }
    const auto [file, name] = choice.picture.isEmpty() ? guess(AssetKind::Graphic, element, guesses)
                                                       : std::pair(FoundFile{choice.picture}, FileGuess());
    const QString font = file.path.isEmpty() ? guess(AssetKind::Font, element, guesses).first.path : QString();
    if (file.path.isEmpty() && (!font.isEmpty() || isTextName(label) || usesTextCommands(*m_theme, element))) {
        // Fonts for numbers have no letters.
        static const QRegularExpression numeric("number|score|percent", QRegularExpression::CaseInsensitiveOption);
        return text((QFileInfo(font).fileName() + label).contains(numeric) ? "1234" : label, font);
    }
    ArtPointer art = graphic(file, label);
    if (!name.frame || art->kind != Art::Kind::Picture || !art->sprite.states.empty()) {
        return art;
    }
    Art still = *art;
    still.sprite.states = {{std::min(*name.frame, still.sheet.frameCount() - 1)}};
    return std::make_shared<const Art>(std::move(still));
}

ArtPointer ArtFinder::quad()
{
    static const ArtPointer art = std::make_shared<const Art>(Art{Art::Kind::Quad, {}, {}, {1, 1}});
    return art;
}

ArtPointer ArtFinder::box(const QString& label, const QString& why, QSizeF size)
{
    return std::make_shared<const Art>(Art{Art::Kind::Box, {}, label, size, Text::tr("Placeholder. %1").arg(why)});
}

QSizeF sizeOfText(const Art& art, const TextLook& look)
{
    const QString words = wordsOf(art, look);
    if (art.font) {
        return layOutText(*art.font, words, look, 0).size;
    }
    const QStringList lines = words.split('\n');
    return {13.0 * std::ranges::max(lines, {}, &QString::size).size(), 26.0 * lines.size()};
}

QString wordsOf(const Art& art, const TextLook& look)
{
    return look.text ? Encoding::of(*look.text).decode(*look.text) : art.text;
}

} // namespace footwork::theme
