#include "editor/theme/game_fields.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork::theme {
namespace {

/// Makes the fields under one heading. `Part` gives the part of a state, const or not, that holds them.
template <class Part>
struct Section {
    std::vector<GameField>& fields;
    QString prefix;
    QString heading;
    Part part;

    template <class Owner>
    void text(const char* id, const QString& label, QString Owner::* member, const QStringList& choices = {}) const
    {
        fields.push_back({prefix + id, heading, label,
                          [of = part, member](const GameState& game) { return of(game).*member; },
                          [of = part, member, choices](GameState& game, const QString& typed) {
                              if (choices.isEmpty() || choices.contains(typed)) {
                                  of(game).*member = typed;
                              }
                          },
                          choices.isEmpty() ? GameField::Kind::Text : GameField::Kind::Choice, choices});
    }

    /// It is shown `scale` times as large, and then lies between `least` and `most`.
    template <class Owner, class Number>
    void number(const char* id, const QString& label, Number Owner::* member, double least, double most,
                double scale = 1) const
    {
        fields.push_back(
            {prefix + id, heading, label,
             [of = part, member, scale](const GameState& game) { return showNumber(of(game).*member * scale); },
             [=, of = part](GameState& game, const QString& typed) {
                 if (const std::optional<double> value = parseNumber(typed)) {
                     of(game).*member = static_cast<Number>(std::clamp(*value, least, most) / scale);
                 }
             },
             std::is_same_v<Number, bool> ? GameField::Kind::Flag : GameField::Kind::Text});
    }
};

template <class Part>
Section(std::vector<GameField>&, QString, QString, Part) -> Section<Part>;

QString preferencesOf(const GameState& game)
{
    QStringList pairs;
    for (const auto [name, value] : game.preferences.asKeyValueRange()) {
        pairs += name + '=' + value;
    }
    return pairs.join("; ");
}

void setPreferences(GameState& game, const QString& typed)
{
    game.preferences.clear();
    for (const QString& pair : typed.split(';')) {
        if (const QString name = pair.section('=', 0, 0).trimmed(); !name.isEmpty()) {
            game.preferences.insert(name, pair.contains('=') ? pair.section('=', 1).trimmed() : "true");
        }
    }
}

} // namespace

std::vector<GameField> gameFields()
{
    using Player = GameState::Player;
    using Song = GameState::Song;
    std::vector<GameField> fields;
    const Section game{fields, "", Text::tr("Game"), [](auto& state) -> auto& { return state; }};
    game.text("style", Text::tr("Style"), &GameState::style, styleNames());
    game.text("playMode", Text::tr("Play mode"), &GameState::playMode, playModeNames());
    fields.push_back({"preferences", game.heading, Text::tr("Preferences"), preferencesOf, setPreferences});
    for (const std::size_t index : {0U, 1U}) {
        const Section player{fields, QString("player%1/").arg(index + 1), Text::tr("Player %1").arg(index + 1),
                             [index](auto& state) -> auto& { return state.players.at(index); }};
        player.number("joined", Text::tr("Has joined"), &Player::hasJoined, 0, 1);
        player.text("name", Text::tr("Name"), &Player::name);
        player.text("difficulty", Text::tr("Difficulty"), &Player::difficulty, difficultyNames());
        player.number("meter", Text::tr("Meter"), &Player::meter, 1, 999);
        player.number("score", Text::tr("Score, %"), &Player::score, 0, 100, 100);
    }
    const Section song{fields, "song/", Text::tr("Song"), [](auto& state) -> auto& { return state.song; }};
    song.text("title", Text::tr("Title"), &Song::title);
    song.text("subtitle", Text::tr("Subtitle"), &Song::subtitle);
    song.text("artist", Text::tr("Artist"), &Song::artist);
    song.text("group", Text::tr("Pack"), &Song::group);
    song.number("bpm", Text::tr("BPM"), &Song::bpm, 1, 10'000);
    song.number("seconds", Text::tr("Seconds"), &Song::seconds, 1, 36'000);
    song.text("banner", Text::tr("Banner"), &Song::banner);
    song.text("background", Text::tr("Background"), &Song::background);
    return fields;
}

} // namespace footwork::theme
