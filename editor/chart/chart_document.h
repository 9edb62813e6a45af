#pragma once

#include "core/chart/edits/segment_edits.h"
#include "editor/chart/song_review.h"
#include "editor/shell/document.h"

namespace footwork {

using EditFunction = std::function<void(Transaction&)>;

/// How an edit is named in the history, and where undoing it leads.
struct EditLabel {
    QString text;
    std::optional<Row> row;
    /// The chart to show afterwards, if not the present one.
    std::optional<ChartIndex> thenShow;
    /// Set where moving the notes in time is the point, as in sync work, or where the edit accounts for it itself.
    bool meansToMoveNotes = false;
};

/// An edit that is still being shaped, such as a drag. Each version of it replaces the one before in the history.
struct Gesture {
    std::optional<int> revision;
    bool hasStep = false;
};

/// A simfile, and which of its charts is being worked on.
class ChartDocument : public Document {
    Q_OBJECT

public:
    ChartDocument(Song song, std::vector<Diagnostic> problems, const QString& path, bool isNew);

    const Song& song() const { return m_song; }
    /// Empty while the song's own timing is shown, without notes.
    ChartIndex chart() const { return m_target.chart; }
    const StepsType* stepsType() const { return m_target.chart ? m_song.charts[*m_target.chart].type : nullptr; }
    /// Whether two players share the chart's pads.
    bool isRoutine() const { return stepsType() && stepsType()->isRoutine(); }
    const NoteGrid& notes() const { return m_song.notesOf(chart()); }
    const SegmentList& segments(SegmentKind kind) const { return segmentsFor(m_song, chart(), kind); }
    const GameTiming& timing() const { return *m_timing; }
    /// The last row with a note or a timing segment.
    Row lastRow() const;

    /// Background changes keep to the song's timing, so beside a chart with its own they fall on other beats.
    Beat shownBeat(const Segment& segment, SegmentKind kind) const;
    Beat storedBeat(Beat shown, SegmentKind kind) const;

    void showChart(ChartIndex chart);
    Target target() const { return {chart(), editsOwnTiming()}; }
    /// Whether timing edits go to this chart alone, because it has its own timing or is to get it.
    bool editsOwnTiming() const { return m_target.wantsOwnTiming || m_song.hasOwnTiming(chart()); }
    void setWantsOwnTiming(bool wants);

    /// Makes the edit as one step of the history. False when it is refused, or the gesture is over.
    bool edit(const EditLabel& label, const EditFunction& function, Gesture* gesture = nullptr);
    /// False once anything else has changed the document since the gesture last did.
    bool isLive(const Gesture& gesture) const { return !gesture.revision || gesture.revision == m_revision; }
    /// Takes back what the gesture did.
    void abandon(Gesture& gesture);

    /// What only opening the song's pictures, movies and scripts can tell.
    void setMediaProblems(std::vector<Diagnostic> problems);

    QString suffix() const override;
    std::function<Contents()> snapshot() const override;
    void restore(const Contents& contents, const QString& label) override;
    std::function<QStringList(const Contents&)> summariser() const override;
    void fix(const Diagnostic& problem) override;
    void checkFilesAgain(const BackgroundSearch& search) { m_review.filesChanged(search); }
    /// The text that the problems point into.
    const Source& reviewedSource() const { return m_review.source(); }

signals:
    void changed(footwork::Aspects aspects);
    /// Comes just before `changed`.
    void chartShown();
    /// Comes after `changed`, for an edit to the timing that may have moved notes without meaning to.
    void retimed(std::shared_ptr<const footwork::GameTiming> before);
    /// An edit on this row was undone or redone.
    void revisited(footwork::Row row);
    /// `retry` makes the edit again, for when its cause has been removed.
    void refused(const footwork::Diagnostic& cause, const std::function<void()>& retry);

protected:
    SharedBytes write(const QString& path) override;

private:
    class Step;

    void reviseLastStep(Step& step, const EditLabel& label);
    void announce(Aspects aspects, ChartIndex chart);
    void retime();
    void listProblems();

    Song m_song;
    Target m_target;
    std::shared_ptr<const GameTiming> m_timing;
    std::shared_ptr<const GameTiming> m_timingBeforeStep;
    std::optional<TempoMap> m_songTempo; ///< Only when it differs from the chart's.
    std::vector<Diagnostic> m_mediaProblems;
    int m_revision = 0;
    SongReview m_review;
};

/// The song that an .sm's or .ssc's contents stand for, when they are saved at `path`.
Song songOf(const Contents& contents, const QString& path);

} // namespace footwork
