#pragma once

#include "editor/demo/demo_document.h"
#include "editor/shell/one_shot_timer.h"
#include "editor/shell/worker.h"
#include "preview/demo/level_scene.h"

#include <QJsonArray>

namespace footwork::demo {

struct Take {
    QString file;
    QString name;
    Inputs inputs;
    /// Empty without a level, and until the take has been played.
    std::optional<Verdict> verdict;
    bool isGhost = false;
};

/// The kept runs of the current level, oldest first. Each is a file of its own in the application's data folder, filed
/// by the level's text, so they follow the level from file to file and two windows never write over each other.
/// They stay with a level as it is edited, and a save files copies of them under its new text.
class Takes : public QObject {
    Q_OBJECT

public:
    Takes(const DemoDocument& document, QString dataFolder);

    const std::vector<Take>& all() const { return m_takes; }
    const std::vector<Ghost>& ghosts() const { return m_ghosts; }
    static QColor colourOf(std::size_t index);

    /// Reads those of the current level. It is done again whenever another is chosen.
    void load();
    /// Does nothing for an empty demo, or one that is kept already. Without a name it gets a number.
    void keep(const Inputs& inputs, const QString& name = {});
    /// Both the recording and the demo that it changed.
    void keepRecording(const Inputs& before, const Inputs& after);
    void rename(std::size_t index, const QString& name);
    bool remove(std::size_t index);
    void setGhost(std::size_t index, bool isGhost);

    /// Which takes go with the levels that are edited and not saved.
    QJsonArray shelves() const;
    /// Puts them with those levels again.
    void takeUp(const QJsonArray& shelves);

signals:
    void changed();
    void failed(const QString& why);

private:
    /// The takes of an edited level, and the folder of its text as it was last opened or saved.
    struct Shelf {
        std::vector<Take> takes;
        QString home;
    };

    QString folderFor(std::string_view levelText) const;
    QString folder() const { return folderFor(m_document.levelText()); }
    void leave();
    void followLevel();
    void gather();
    void addFrom(const QString& file, std::vector<Take>& takes);
    void fileUnder(const QString& folder, std::vector<Take>& takes);
    void fileEdited();
    void store(const Take& take);
    void publish();

    const DemoDocument& m_document;
    QString m_dataFolder;
    std::vector<Take> m_takes;
    std::vector<Ghost> m_ghosts;
    /// Where new takes go, so that they are there even if the edits are not saved. Empty between two records.
    QString m_home;
    /// Of the file's other levels that are edited and not saved, by the folder of their present text.
    std::map<QString, Shelf> m_shelved;
    /// Takes are played again when a drag rests, not on each of its steps.
    OneShotTimer m_settling{std::chrono::milliseconds(100)};
    Worker m_playing;
};

} // namespace footwork::demo
