#pragma once

#include "core/demo/demo_text.h"
#include "core/demo/edits/record_edits.h"
#include "core/demo/record_moves.h"
#include "core/text/encoding.h"
#include "core/text/views.h"
#include "editor/demo/record_problems.h"
#include "editor/demo/replay.h"
#include "editor/shell/document.h"

namespace footwork::demo {

/// A file of N records, of which one is being worked on. Its bytes are the truth: every edit is a splice of them, and
/// the level, the inputs and the run are read from them again.
class DemoDocument : public Document {
    Q_OBJECT

public:
    /// Edits that carry the same one are a single step in the history.
    enum class Gesture : int { None };

    /// Of its contents.
    static constexpr const char* format = "n";

    DemoDocument(const QString& path, std::string text, bool isNew);

    QString suffix() const override;
    std::function<Contents()> snapshot() const override;
    void restore(const Contents& contents, const QString& label) override;
    std::function<QStringList(const Contents&)> summariser() const override;
    void fix(const Diagnostic& problem) override;

    const std::string& text() const { return m_text; }
    const Encoding& encoding() const { return m_encoding; }
    const std::vector<Record>& records() const { return m_list.records; }
    std::size_t recordIndex() const { return m_index; }
    const Record& record() const { return m_list.records[m_index]; }
    void chooseRecord(std::size_t index);
    /// A blank level at the end of the list, which becomes the current one.
    void addRecord();
    void removeRecord();
    /// For messages: a record's name in quotes, or else its number.
    QString titleOf(std::size_t index) const;
    QString field(RecordField which) const;
    /// Emits `refused` for text that the game or the file's encoding cannot hold.
    void setField(RecordField which, const QString& value);

    /// These two come without the white space around them.
    std::string_view levelText() const { return trim(slice(m_text, record().level)); }
    std::string_view demoText() const { return trim(slice(m_text, record().demo)); }
    /// Empty when the record has none, or one with an error.
    const std::optional<Level>& level() const { return m_level.level; }
    /// Null without a level. One that takes long is not played out at once: see `runAdvanced`.
    const Run* run() const { return m_replay.run(); }
    /// The run as it was before the level was edited. Null once the demo changes, and in a level that was not edited.
    const Run* earlierRun() const { return m_replay.earlierRun(); }
    /// The first frame on which the run differs from the earlier one.
    std::optional<Frame> difference() const { return m_replay.difference(); }
    const Inputs& inputs() const { return m_inputs; }
    Frame length() const { return Frame(static_cast<int>(m_inputs.size())); }
    /// The last frame that playback shows.
    Frame lastFrame() const { return run() && !isReplaying() ? run()->verdict().frame : length(); }
    bool isReplaying() const { return run() && !run()->isPlayedOut(); }
    /// While it has, there are no inputs, and only its text can be edited.
    bool demoHasError() const { return !m_demo.inputs; }

    Gesture newGesture() { return Gesture{++m_gestures}; }
    /// Rewrites only the numbers that change. Emits `refused` and returns false if it cannot be done.
    bool setInputs(const Inputs& inputs, const QString& label, Gesture gesture = Gesture::None);
    void setDemoText(std::string_view demo, const QString& label, Gesture gesture = Gesture::None);
    void setLevelText(std::string_view level, const QString& label, Gesture gesture = Gesture::None);
    /// Takes an edited copy of the level as it is, or as it was when the gesture began. Rewrites only what differs.
    /// Throws a Failure for a level that could not be played.
    void setLevel(const Level& level, const QString& label, Gesture gesture = Gesture::None);

signals:
    /// Before another record is chosen.
    void leavingLevel();
    /// After that, when all that was under way on the level has ended.
    void leftLevel();
    /// Records have come or gone. `changed` follows.
    void recordsMoved(const footwork::demo::RecordMoves& moves);
    /// Another record was chosen, or this one's level was edited. `changed` follows.
    void levelChanged();
    void changed();
    /// More of a long run has been played since `changed`.
    void runAdvanced();
    void refused(const QString& why);

protected:
    SharedBytes write(const QString& path) override;

private:
    class Edit;
    class Replacement;
    /// The record before a gesture. Each of its edits starts from here, so going back restores the very bytes.
    struct Origin {
        Gesture gesture = Gesture::None;
        std::size_t fileSize = 0;
        bool isInList = false; ///< The file is not blank.
        Record record;
        std::string text; ///< Of the record.
        DemoText demo;
        LevelText level;
    };

    void edit(Splice splice, const QString& label, Gesture gesture);
    /// The splices are of a field of the origin's record.
    void revise(Span field, std::vector<Splice> splices, const QString& label);
    /// Returns what would undo it.
    Splice apply(const Splice& splice);
    void leave();
    void chooseEncoding();
    /// After records have come or gone.
    void readAnew(std::size_t index);
    void keepOrigin(Gesture gesture);
    void read(std::size_t index, bool isOtherRecord);
    void listProblems();

    std::string m_text;
    Encoding m_encoding;
    RecordList m_list;
    RecordProblems m_recordProblems;
    std::size_t m_index = 0;
    // Each is read from its field alone, so an edit elsewhere leaves it as it is.
    std::string m_levelSource;
    std::string m_demoSource;
    LevelText m_level;
    DemoText m_demo;
    Inputs m_inputs;
    Replay m_replay;
    Origin m_origin;
    int m_gestures = 0;
};

} // namespace footwork::demo
