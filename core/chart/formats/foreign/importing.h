#pragma once

#include "core/chart/formats/song_reader.h"

// What the readers of other games' and editors' files share. Each makes an .ssc that has not been written yet.
namespace footwork {

/// The file's bytes, or a Failure past the size that its format allows.
std::string readImport(const QString& path);

/// The file as UTF-8 with LF line ends and no BOM. One that is not UTF-8 is read in `given`, or else in what its bytes
/// suggest.
std::string readAsUtf8(const QString& path, const std::optional<Encoding>& given);

/// The files of the folder that end in the same way, this one too, by name. Throws a Failure for too many.
QStringList siblingsOf(const QString& path);

/// Takes charts that all have timing. The song gets the first one's, and those that agree with it keep none.
void addCharts(Song& song, std::vector<Chart> charts);

void addProblems(Reading& reading, ProblemLog& log, const QString& file);

/// Leaves out a tag with no value: an empty number stops StepMania 5.1 from loading an .ssc.
void setUnlessEmpty(Tags& tags, const Tag& tag);

/// Puts notes that are due between rows on the nearest ones, and keeps count of what that costs.
class NotePlacer {
public:
    NotePlacer(const TempoMap& tempo, std::size_t columns) : m_tempo(tempo), m_notes(columns) {}

    /// In rising order within a column. `due` is when its head and its tail were meant to be.
    void add(std::size_t column, Note note, Range<Seconds> due);
    /// `where` is a view into the log's text.
    NoteGrid finish(ProblemLog& log, std::string_view where);

private:
    void measure(Row row, Seconds due);

    const TempoMap& m_tempo;
    NoteGrid m_notes;
    double m_largestMove = 0; ///< Seconds.
    Row m_mostMoved;
    int m_lostCount = 0;
};

} // namespace footwork
