#pragma once

#include "editor/pack/pack_document.h"
#include "editor/shell/form_panel.h"

#include <QSet>

namespace footwork {

/// A form about a pack, which follows its edits and its selection.
class PackForm : public FormPanel {
protected:
    /// The actions get buttons.
    PackForm(PackDocument& document, QList<QAction*> actions);

    QString shape() const override { return {}; }
    PackDocument& document() const { return m_document; }
    void addButtons();

private:
    PackDocument& m_document;
    QList<QAction*> m_actions;
};

/// The tags of the selected songs.
class SongsForm : public PackForm {
public:
    SongsForm(PackDocument& document, QList<QAction*> syncActions) : PackForm(document, std::move(syncActions)) {}

protected:
    QString shape() const override { return document().chosen().empty() ? "none" : "some"; }
    void build() override;

private:
    /// Without their twins.
    std::vector<const SongVersion*> songs() const;
    QString summary() const;
    void addTag(const TagInfo& info);
    void set(const QString& name, const QString& value);

    // Found once for all the rows, at the start of each refresh.
    std::vector<const SongVersion*> m_songs;
    QSet<QString> m_variousTags;
};

/// Pack.ini, and the conversion of the whole pack's sync.
class IniForm : public PackForm {
public:
    IniForm(PackDocument& document, QList<QAction*> syncActions) : PackForm(document, std::move(syncActions)) {}

protected:
    void build() override;
};

} // namespace footwork
