#pragma once

#include "editor/pack/song_model.h"
#include "editor/shell/empty_hint.h"

#include <QTreeView>

namespace footwork {

/// The songs of a pack, sortable by any column. Its selection is the document's chosen songs.
class SongTable : public WithEmptyHint<QTreeView> {
public:
    explicit SongTable(PackDocument& document);

    /// Shows only the songs that have the text in one of their columns.
    void filterBy(const QString& text) { m_songs->filterBy(text.trimmed()); }
    /// The one that the keyboard is on, or null.
    const PackSong* currentSong() const;
    /// As a click on the column's heading does.
    void sortOrReverse(int column);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void notePlace();
    void restorePlace();
    void reportSelection();

    PackDocument& m_document;
    SongModel* m_songs;
    /// From before the rows were last rearranged.
    std::optional<std::size_t> m_formerSong;
    int m_formerScroll = 0;
    bool m_isRearranging = false;
};

} // namespace footwork
