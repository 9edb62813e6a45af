#include "editor/theme/panels/game_panel.h"

#include "editor/theme/game_fields.h"

#include <QFileDialog>

namespace footwork::theme {

GamePanel::GamePanel(ThemeState& state) : m_state(state)
{
    connect(&state.rehearsal, &Rehearsal::changed, this, &GamePanel::refresh);
}

void GamePanel::build()
{
    std::vector<GameField> fields = gameFields();
    if (m_state.document.kind() == ThemeDocument::Kind::Lua) {
        fields.insert(fields.begin(), {"screen", fields.front().heading, tr("Screen"), &GameState::screenName,
                                       [](GameState& game, const QString& name) { game.screenName = name.trimmed(); }});
    }
    const QHash<QString, QString> placeholders{{"screen", tr("From the file's name")},
                                               {"preferences", "EventMode=true; CoinsPerCredit=2"}};
    Rehearsal& rehearsal = m_state.rehearsal;
    QString heading;
    for (const GameField& field : fields) {
        if (std::exchange(heading, field.heading) != field.heading) {
            addHeading(heading);
        }
        constexpr std::array kinds{ValueField::Kind::Line, ValueField::Kind::Flag, ValueField::Kind::Choice};
        ValueField* input = addField(
            field.label, new ValueField(field.id, kinds.at(static_cast<std::size_t>(field.kind)), field.choices),
            [&rehearsal, get = field.get] { return get(rehearsal.game()); },
            [this, &rehearsal, set = field.set](const QString& text) {
                GameState game = rehearsal.game();
                set(game, text);
                rehearsal.setGame(game);
                refresh();
            });
        input->setPlaceholder(placeholders.value(field.id));
        if (field.id == "song/banner" || field.id == "song/background") {
            input->addPicker("folder", tr("Choose a picture"), [this](const QString& path) {
                return QFileDialog::getOpenFileName(this, tr("Choose a Picture"), path,
                                                    tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.bmp"));
            });
        }
    }
}

} // namespace footwork::theme
