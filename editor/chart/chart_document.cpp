#include "editor/chart/chart_document.h"

#include "core/chart/diff/song_diff.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/formats/song_writer.h"
#include "core/text/files.h"
#include "core/text/numbers.h"
#include "editor/shell/mishaps.h"

#include <QFileInfo>

namespace footwork {

/// A transaction in the history, with the chart that it was made in.
class ChartDocument::Step : public QUndoCommand {
public:
    Step(ChartDocument& document, Transaction done, const EditLabel& label)
        : m_document(document), m_transaction(std::move(done)), m_chartBefore(document.chart())
    {
        relabel(label);
    }

    Transaction& transaction() { return m_transaction; }

    void relabel(const EditLabel& label)
    {
        m_row = label.row;
        m_chartAfter = label.thenShow.value_or(m_chartBefore);
        const QString text = m_row ? tr("%1 at beat %2").arg(label.text, showBeat(*m_row)) : label.text;
        setText(text.simplified());
    }

    void undo() override
    {
        m_transaction.undo();
        announce(m_chartBefore);
    }

    void redo() override
    {
        // The stack redoes a step as it takes it, and this one was done by then.
        if (!std::exchange(m_isNew, false)) {
            m_transaction.redo();
            announce(m_chartAfter);
        }
    }

private:
    void announce(ChartIndex chart)
    {
        m_document.announce(m_transaction.aspects(), chart);
        if (m_row) {
            emit m_document.revisited(*m_row);
        }
    }

    ChartDocument& m_document;
    Transaction m_transaction;
    ChartIndex m_chartBefore;
    ChartIndex m_chartAfter;
    std::optional<Row> m_row;
    bool m_isNew = true;
};

ChartDocument::ChartDocument(Song song, std::vector<Diagnostic> problems, const QString& path, bool isNew)
    : Document(path, isNew), m_song(std::move(song)), m_review(m_song, std::move(problems))
{
    if (const std::vector<std::size_t> playable = m_song.playableCharts(); !playable.empty()) {
        m_target.chart = playable.front();
    }
    if (!isNew) {
        setBytesOnDisk(formatOfPath(path) ? SharedBytes(m_song.source, &m_song.source->bytes)
                                          : std::make_shared<const std::string>(readFile(path)));
    }
    retime();
    listProblems();
    connect(&m_review, &SongReview::finished, this, &ChartDocument::listProblems);
    connect(this, &Document::saved, &m_review, &SongReview::songChanged);
}

Row ChartDocument::lastRow() const
{
    Row last = extentOf(notes()).end - Row(1);
    for (const SegmentKind kind : timingKinds) {
        last = segments(kind).empty() ? last : std::max(last, segments(kind).back().row);
    }
    return std::clamp(last, Row(0), lastEditableRow);
}

Beat ChartDocument::shownBeat(const Segment& segment, SegmentKind kind) const
{
    if (isTiming(kind)) {
        return toBeat(segment.row);
    }
    return m_songTempo ? m_timing->tempo().beatAt(m_songTempo->timeAt(segment.beat)) : segment.beat;
}

Beat ChartDocument::storedBeat(Beat shown, SegmentKind kind) const
{
    if (isTiming(kind) || !m_songTempo) {
        return shown;
    }
    return Beat(roundTo(m_songTempo->beatAt(m_timing->tempo().timeAt(shown)).value, 3));
}

void ChartDocument::showChart(ChartIndex chart)
{
    if (chart != m_target.chart) {
        announce({}, chart);
    }
}

void ChartDocument::setWantsOwnTiming(bool wants)
{
    m_target.wantsOwnTiming = wants && chart();
    emit changed({});
}

bool ChartDocument::edit(const EditLabel& label, const EditFunction& function, Gesture* gesture)
{
    if (gesture && !isLive(*gesture)) {
        return false;
    }
    QUndoStack& steps = history();
    // A live gesture's step is the last one, and nothing else holds it.
    auto* earlier = gesture && gesture->hasStep
                        ? static_cast<Step*>(const_cast<QUndoCommand*>(steps.command(steps.index() - 1)))
                        : nullptr;
    if (earlier) {
        earlier->transaction().undo();
    }
    Transaction transaction(m_song);
    try {
        function(transaction);
    } catch (...) {
        transaction.undo();
        if (earlier) {
            earlier->transaction().redo();
        }
        emit refused(describeCaught(), [this, label, function] { edit(label, function); });
        return false;
    }

    Aspects aspects = transaction.aspects();
    const bool hasStep = !transaction.isEmpty();
    m_timingBeforeStep = earlier ? m_timingBeforeStep : m_timing;
    if (earlier) {
        aspects |= std::exchange(earlier->transaction(), std::move(transaction)).aspects();
        reviseLastStep(*earlier, label);
    } else if (hasStep) {
        steps.push(new Step(*this, std::move(transaction), label));
    }
    if (aspects) {
        announce(aspects, label.thenShow.value_or(chart()));
    }
    if (hasStep && aspects.testFlag(Aspect::Timing) && !label.meansToMoveNotes && !label.thenShow) {
        emit retimed(m_timingBeforeStep);
    }
    if (gesture) {
        *gesture = {m_revision, hasStep};
    }
    return true;
}

void ChartDocument::abandon(Gesture& gesture)
{
    edit({}, [](Transaction&) {}, &gesture);
}

void ChartDocument::setMediaProblems(std::vector<Diagnostic> problems)
{
    if (!std::ranges::equal(problems, m_mediaProblems, {}, &Diagnostic::toString, &Diagnostic::toString)) {
        m_mediaProblems = std::move(problems);
        listProblems();
    }
}

QString ChartDocument::suffix() const
{
    return suffixOf(m_song.format());
}

std::function<Contents()> ChartDocument::snapshot() const
{
    return [song = m_song] { return Contents{suffixOf(song.format()), writeSong(song), song.source->encoding.name()}; };
}

void ChartDocument::restore(const Contents& contents, const QString& label)
{
    const Encoding encoding = encodingFor(contents, m_song.source->encoding, m_song.source->bytes);
    // Of an imported file there is only the version on the disk.
    const Song song = formatOfPath('.' + contents.format)
                          ? songOf({contents.format, contents.bytes, encoding.name()}, path())
                          : loadSong(path()).song;
    if (history().count() > 0 || contents.bytes != m_song.source->bytes) {
        const std::vector<std::size_t> playable = song.playableCharts();
        const bool keepsChart = playable.empty() || (chart() && std::ranges::binary_search(playable, chart()));
        edit({label, {}, keepsChart ? chart() : playable.front()}, [&](Transaction& e) { e.setSong(song); });
    }
    emit restored();
}

std::function<QStringList(const Contents&)> ChartDocument::summariser() const
{
    return [song = m_song, path = path()](const Contents& other) {
        constexpr std::size_t mostInAPart = 12;
        QStringList lines;
        for (const PartDiff& part : diffSongs(songOf(other, path), song)) {
            lines += part.name;
            for (const Difference& difference : part.differences | std::views::take(mostInAPart)) {
                lines += "  " + difference.message;
            }
            lines += QStringList(part.differences.size() > mostInAPart ? 1 : 0, "  …");
        }
        return lines;
    };
}

void ChartDocument::fix(const Diagnostic& problem)
{
    if (m_review.isCurrent() && problem.fix) {
        edit({problem.fix->label},
             [text = m_review.source().bytes, fix = *problem.fix](Transaction& e) { applyFix(e, text, fix); });
    }
}

SharedBytes ChartDocument::write(const QString& path)
{
    if (const std::optional<Format> other = formatOfPath(path); other && other != m_song.format()) {
        throw Failure("unknown-format", tr("Choose File › Convert to .%1 first.").arg(suffixOf(*other)), path);
    }
    auto bytes = std::make_shared<const std::string>(saveSong(m_song, path));
    if (const QString folder = QFileInfo(path).absolutePath(); folder != m_song.source->folder) {
        Source moved = *m_song.source;
        moved.folder = folder;
        m_song.source = std::make_shared<const Source>(std::move(moved));
    }
    return bytes;
}

void ChartDocument::reviseLastStep(Step& step, const EditLabel& label)
{
    QUndoStack& steps = history();
    if (steps.isClean()) {
        steps.resetClean();
    }
    step.relabel(label);
    if (step.transaction().isEmpty()) {
        step.setObsolete(true);
        steps.undo();
    } else {
        emit steps.indexChanged(steps.index());
        emit steps.undoTextChanged(steps.undoText());
    }
}

void ChartDocument::announce(Aspects aspects, ChartIndex chart)
{
    ++m_revision;
    if (aspects) {
        m_review.songChanged();
    }
    if (chart && *chart >= m_song.charts.size()) {
        chart.reset();
    }
    const bool isOtherChart = chart != m_target.chart;
    if (isOtherChart || aspects.testFlag(Aspect::Charts) || m_song.hasOwnTiming(chart)) {
        m_target = {chart, false};
    }
    if (isOtherChart || aspects.testFlag(Aspect::Timing)) {
        retime();
    }
    if (isOtherChart) {
        emit chartShown();
    }
    emit changed(isOtherChart ? allAspects : aspects);
}

void ChartDocument::retime()
{
    m_timing = std::make_shared<GameTiming>(m_song.gameTimingOf(chart()));
    m_songTempo.reset();
    if (m_song.hasOwnTiming(chart())) {
        if (const GameTiming songs = m_song.gameTimingOf({}); songs.tempo() != m_timing->tempo()) {
            m_songTempo = songs.tempo();
        }
    }
}

void ChartDocument::listProblems()
{
    std::vector<Diagnostic> problems = m_review.problems();
    for (Diagnostic& problem : problems) {
        problem.file = problem.file.isEmpty() ? savePath() : problem.file;
    }
    if (const std::optional<Diagnostic> shadowed = checkIsLoadedByGame(savePath())) {
        problems.insert(problems.begin(), *shadowed);
    }
    problems.insert(problems.end(), m_mediaProblems.begin(), m_mediaProblems.end());
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    setProblems(std::move(problems));
}

Song songOf(const Contents& contents, const QString& path)
{
    const Format format = formatOfPath('.' + contents.format).value_or(Format::Ssc);
    return readSong({contents.bytes, format, encodingOf(contents), QFileInfo(path).absolutePath()}).song;
}

} // namespace footwork
