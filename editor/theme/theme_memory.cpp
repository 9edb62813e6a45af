#include "editor/theme/theme_memory.h"

#include "editor/theme/game_fields.h"

namespace footwork::theme {
namespace {

/// Slashes would part a key into groups.
QString keyOf(const QString& path, const std::string& subject)
{
    return path.toUtf8().toPercentEncoding() + '/' + QByteArray::fromStdString(subject).toPercentEncoding();
}

QString keyOf(const QString& path, const Element& element)
{
    return keyOf(path, '[' + element.group + ']' + element.name);
}

} // namespace

std::optional<Dialect> ThemeMemory::dialect(const QString& path) const
{
    return dialectWithId(m_store.value(keyOf(path, "dialect")).toString());
}

void ThemeMemory::setDialect(const QString& path, Dialect dialect)
{
    store(keyOf(path, "dialect"), dialectId(dialect));
}

ArtChoice ThemeMemory::art(const QString& path, const Element& element) const
{
    const QStringList stored = m_store.value(keyOf(path, element)).toStringList();
    return {stored.value(0), stored.value(1)};
}

void ThemeMemory::setArt(const QString& path, const Element& element, const ArtChoice& choice)
{
    if (choice == ArtChoice()) {
        m_store.remove(keyOf(path, element));
    } else {
        store(keyOf(path, element), QStringList{choice.picture, choice.text});
    }
}

std::map<std::string, ArtChoice> ThemeMemory::artOf(const QString& path, const std::string& group) const
{
    std::map<std::string, ArtChoice> choices;
    const QString start = keyOf(path, Element{group});
    for (const QString& key : m_store.allKeys()) {
        if (key.startsWith(start)) {
            const std::string name = QByteArray::fromPercentEncoding(key.mid(start.size()).toUtf8()).toStdString();
            choices[name] = art(path, {group, name});
        }
    }
    return choices;
}

GameState ThemeMemory::game() const
{
    GameState game;
    for (const GameField& field : gameFields()) {
        field.set(game, m_store.value("game/" + field.id, field.get(game)).toString());
    }
    return game;
}

void ThemeMemory::setGame(const GameState& game)
{
    for (const GameField& field : gameFields()) {
        store("game/" + field.id, field.get(game));
    }
}

void ThemeMemory::store(const QString& key, const QVariant& value)
{
    constexpr int formatVersion = 1;
    m_store.setValue("formatVersion", formatVersion);
    m_store.setValue(key, value);
}

} // namespace footwork::theme
