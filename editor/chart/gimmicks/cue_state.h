#pragma once

#include "core/chart/cues.h"
#include "editor/chart/selection.h"

namespace footwork {

struct CueIndex {
    CueKind kind;
    std::size_t index;

    friend bool operator==(const CueIndex&, const CueIndex&) = default;
};

QString nameOf(CueKind kind);

/// The shown chart's attacks and spellcards, and the one that is chosen. Choosing one empties the selection.
class CueState : public QObject {
    Q_OBJECT

public:
    CueState(ChartDocument& document, Selection& selection);

    const CueList& operator[](CueKind kind) const { return m_lists.at(static_cast<std::size_t>(kind)); }
    const Cue& operator[](CueIndex cue) const { return (*this)[cue.kind][cue.index]; }

    std::optional<CueIndex> chosen() const { return m_chosen; }
    void choose(std::optional<CueIndex> cue);

    /// The rows in the cue's own unit: seconds, or the song's beats.
    double placeOf(Row row, CueKind kind) const;

    /// Adds a cue over the rows, and chooses it.
    void add(CueKind kind, Range<Row> rows);
    /// `change` may throw a Failure.
    void alterChosen(const std::function<void(Cue&)>& change, Gesture* gesture = nullptr);
    void removeChosen();

signals:
    void chosenChanged();

private:
    void read();

    ChartDocument& m_document;
    Selection& m_selection;
    std::array<CueList, cueKinds.size()> m_lists;
    std::optional<CueIndex> m_chosen;
};

} // namespace footwork
