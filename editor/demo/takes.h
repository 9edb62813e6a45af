#pragma once

#include "editor/demo/demo_document.h"
#include "preview/demo/level_scene.h"

namespace footwork::demo {

struct Take {
    QString file;
    QString name;
    Inputs inputs;
    /// Empty without a level.
    std::optional<Verdict> verdict;
    bool isGhost = false;
};

/// The kept runs of the current level, oldest first. Each is a file of its own in the application's data folder, filed
/// by the level's text, so they follow the level from file to file and two windows never write over each other.
class Takes : public QObject {
    Q_OBJECT

public:
    Takes(const DemoDocument& document, QString dataFolder);

    const std::vector<Take>& all() const { return m_takes; }
    const std::vector<Ghost>& ghosts() const { return m_ghosts; }
    static QColor colourOf(std::size_t index);

    /// Reads those of the current level. It is done again whenever the level changes.
    void load();
    /// Does nothing for an empty demo, or one that is kept already. Without a name it gets a number.
    void keep(const Inputs& inputs, const QString& name = {});
    void rename(std::size_t index, const QString& name);
    bool remove(std::size_t index);
    void setGhost(std::size_t index, bool isGhost);

signals:
    void changed();
    void failed(const QString& why);

private:
    QString folder() const;
    void store(const Take& take);
    std::optional<Verdict> verdictOf(const Inputs& inputs) const;
    void publish();

    const DemoDocument& m_document;
    QString m_dataFolder;
    std::vector<Take> m_takes;
    std::vector<Ghost> m_ghosts;
};

} // namespace footwork::demo
