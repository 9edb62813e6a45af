#pragma once

#include "editor/pack/pack_document.h"
#include "editor/shell/playback/sound_loader.h"
#include "editor/shell/workspace.h"

class QLineEdit;

namespace footwork {

class ReleaseForm;
class SongTable;
struct ActionMaker;

/// The tab of one pack: its table, forms and commands. Play sounds the current song's preview.
class PackEditor : public Editor {
    Q_OBJECT

public:
    PackEditor(const QString& folder, const WorkspaceContext& context);
    ~PackEditor() override;

    PackDocument& document() override { return m_document; }
    const Chrome& chrome() const override { return m_chrome; }
    QStringList status() const override;
    void showProblem(const Diagnostic& problem) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeSurface();
    void makeChrome(Settings& settings);
    QList<QAction*> makeSortActions(const ActionMaker& maker);
    QList<QAction*> makeSongSyncActions(const ActionMaker& maker);
    QList<QAction*> makePackSyncActions(const ActionMaker& maker);
    /// Returns the song's editor, or null when it did not open.
    Editor* open(const PackSong* song);
    void playPreview();

    PackDocument m_document;
    SongTable* m_table;
    QLineEdit* m_filter;
    ReleaseForm* m_release = nullptr;
    SoundLoader m_music;
    Chrome m_chrome;
};

} // namespace footwork
