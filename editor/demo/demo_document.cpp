#include "editor/demo/demo_document.h"

#include "core/demo/edits/demo_writer.h"
#include "core/demo/edits/level_writer.h"
#include "core/demo/record_diff.h"
#include "core/text/difference.h"
#include "core/text/files.h"

#include <QFileInfo>

namespace footwork::demo {

/// Undo and redo are the same swap.
class DemoDocument::Edit : public QUndoCommand {
public:
    Edit(DemoDocument& document, Splice splice, const QString& label, Gesture gesture)
        : QUndoCommand(label),
          m_document(document),
          m_splice(std::move(splice)),
          m_record(document.m_index),
          m_gesture(gesture)
    {
    }

    /// One that adds the record at this index, or removes it.
    Edit(DemoDocument& document, Splice splice, const QString& label, std::size_t record, bool adds)
        : Edit(document, std::move(splice), label, Gesture::None)
    {
        m_record = record;
        m_adds = adds;
    }

    int id() const override { return m_gesture == Gesture::None ? -1 : static_cast<int>(m_gesture); }
    void undo() override { redo(); }
    void redo() override
    {
        if (m_adds) {
            m_document.leave();
            emit m_document.recordsMoved(movesAround(m_record, *m_adds, m_document.records().size()));
            m_adds = !*m_adds;
        } else {
            m_document.chooseRecord(m_record);
        }
        m_splice = m_document.apply(m_splice);
        m_adds ? m_document.readAnew(m_record) : m_document.read(m_record, false);
    }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = static_cast<const Edit*>(command);
        if (next->m_record != m_record) {
            return false;
        }
        m_splice = chained(m_document.m_text, next->m_splice, m_splice);
        setText(next->text());
        setObsolete(m_splice.span.empty() && m_splice.replacement.empty());
        return true;
    }

private:
    DemoDocument& m_document;
    Splice m_splice;
    std::size_t m_record;
    Gesture m_gesture;
    std::optional<bool> m_adds;
};

/// Another version of the whole file. Undo and redo are the same swap.
class DemoDocument::Replacement : public QUndoCommand {
public:
    Replacement(DemoDocument& document, Splice splice, const QString& label)
        : QUndoCommand(label), m_document(document), m_splice(std::move(splice))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        m_document.leave();
        const std::string text = m_document.text();
        const std::vector<Record> records = m_document.records();
        m_splice = m_document.apply(m_splice);
        const RecordMoves moves = movesBetween(text, records, m_document.text(), m_document.records());
        emit m_document.recordsMoved(moves);
        m_document.chooseEncoding();
        m_document.readAnew(moves.at(m_document.m_index).value_or(m_document.m_index));
    }

private:
    DemoDocument& m_document;
    Splice m_splice;
};

DemoDocument::DemoDocument(const QString& path, std::string text, bool isNew)
    : Document(path, isNew), m_text(std::move(text))
{
    setBytesOnDisk(std::make_shared<const std::string>(m_text));
    connect(&m_replay, &Replay::advanced, this, &DemoDocument::runAdvanced);
    connect(&m_recordProblems, &RecordProblems::checked, this, &DemoDocument::listProblems);
    m_list = findRecords(m_text);
    chooseEncoding();
    readAnew(0);
}

QString DemoDocument::suffix() const
{
    return QFileInfo(path()).suffix().toLower();
}

std::function<Contents()> DemoDocument::snapshot() const
{
    return [contents = Contents{format, m_text, m_encoding.name()}] { return contents; };
}

void DemoDocument::restore(const Contents& contents, const QString& label)
{
    // A recording that is under way ends first, since that may change the text.
    emit leavingLevel();
    if (contents.bytes != m_text) {
        history().push(new Replacement(*this, differenceOf(m_text, contents.bytes), label));
    }
    emit restored();
}

std::function<QStringList(const Contents&)> DemoDocument::summariser() const
{
    return [text = m_text, encoding = m_encoding](const Contents& other) {
        return describeRecordChanges(other.bytes, text, encoding);
    };
}

void DemoDocument::fix(const Diagnostic& problem)
{
    if (const std::optional<Fix> fix = problem.fix) {
        edit(combined(m_text, fix->splices), fix->label, Gesture::None);
    }
}

void DemoDocument::chooseRecord(std::size_t index)
{
    if (index != m_index) {
        leave();
        read(index, true);
    }
}

void DemoDocument::addRecord()
{
    const std::string added = withRecordAdded(m_text, m_encoding.encode("New level"), blankLevel());
    const std::size_t index = record().whole.empty() ? 0 : records().size();
    history().push(new Edit(*this, differenceOf(m_text, added), tr("Add a level"), index, true));
}

void DemoDocument::removeRecord()
{
    if (!record().whole.empty()) {
        history().push(new Edit(*this, differenceOf(m_text, withoutRecord(m_text, record())),
                                tr("Remove the level “%1”").arg(field(RecordField::Name)), m_index, false));
    }
}

QString DemoDocument::titleOf(std::size_t index) const
{
    const QString name = index < records().size() ? m_encoding.decode(slice(m_text, records()[index].name)) : QString();
    return name.trimmed().isEmpty() ? tr("level %1").arg(index + 1) : tr("“%1”").arg(name.simplified());
}

QString DemoDocument::field(RecordField which) const
{
    return m_encoding.decode(slice(m_text, fieldOf(record(), which)));
}

void DemoDocument::setField(RecordField which, const QString& value)
{
    const QStringList labels{tr("Rename the level"), tr("Set the level's author"), tr("Set the level's type")};
    try {
        if (value != field(which)) {
            edit(differenceOf(m_text, withField(m_text, record(), which, m_encoding.encode(value))),
                 labels.at(static_cast<int>(which)), Gesture::None);
        }
    } catch (const Failure& failure) {
        emit refused(failure.diagnostic().message);
    }
}

bool DemoDocument::setInputs(const Inputs& inputs, const QString& label, Gesture gesture)
{
    if (demoHasError() || inputs.size() > mostFrames) {
        emit refused(demoHasError() ? tr("The demo string has an error. Correct it or clear it first.")
                                    : tr("A demo can have at most %L1 frames.").arg(mostFrames));
        return false;
    }
    if (inputs == m_inputs) {
        return true;
    }
    keepOrigin(gesture);
    const Record& was = m_origin.record;
    if (const Inputs before = m_origin.demo.inputs.value_or(Inputs()); inputs == before) {
        revise(was.whole, {}, label);
    } else if (m_origin.demo.words.empty()) {
        revise(was.whole,
               {settingDemo(m_origin.text, shifted(was, -was.whole.begin), m_origin.isInList, writeDemo(inputs))},
               label);
    } else {
        revise(was.demo, respellDemo(m_origin.demo, before, inputs), label);
    }
    return true;
}

void DemoDocument::setDemoText(std::string_view demo, const QString& label, Gesture gesture)
{
    edit(combined(m_text, {settingDemo(m_text, record(), !trim(m_text).empty(), trim(demo))}), label, gesture);
}

void DemoDocument::setLevelText(std::string_view level, const QString& label, Gesture gesture)
{
    level = trim(level);
    if (level.empty()) {
        return;
    }
    if (record().whole == record().demo) {
        // A bare demo becomes a record.
        edit({record().demo, "$###" + std::string(level) + '#' + std::string(demoText()) + '#'}, label, gesture);
    } else {
        edit(differenceOf(levelText(), level, spanOf(levelText(), m_text).begin), label, gesture);
    }
}

void DemoDocument::setLevel(const Level& level, const QString& label, Gesture gesture)
{
    keepOrigin(gesture);
    const Span field = m_origin.record.level;
    const std::string_view before = slice(m_origin.text, shifted(field, -m_origin.record.whole.begin));
    revise(field, {{{0, before.size()}, writeLevel(before, m_origin.level, level)}}, label);
}

SharedBytes DemoDocument::write(const QString& path)
{
    writeFile(path, m_text);
    return std::make_shared<const std::string>(m_text);
}

void DemoDocument::edit(Splice splice, const QString& label, Gesture gesture)
{
    if (slice(m_text, splice.span) != splice.replacement) {
        history().push(new Edit(*this, std::move(splice), label, gesture));
    }
}

void DemoDocument::revise(Span field, std::vector<Splice> splices, const QString& label)
{
    const Span was = m_origin.record.whole;
    for (Splice& splice : splices) {
        splice.span = shifted(splice.span, field.begin - was.begin);
    }
    const std::string_view now = slice(m_text, {was.begin, was.end + m_text.size() - m_origin.fileSize});
    const Gesture gesture = m_origin.gesture;
    edit(differenceOf(now, applySplices(m_origin.text, std::move(splices)), was.begin), label, gesture);
    m_origin.gesture = gesture;
}

Splice DemoDocument::apply(const Splice& splice)
{
    m_origin.gesture = Gesture::None; // Only `revise` is sure to keep within the origin's record.
    std::string removed(slice(m_text, splice.span));
    m_text.replace(splice.span.begin, splice.span.length(), splice.replacement);
    followSplice(m_list, m_text, splice, removed);
    return {{splice.span.begin, splice.span.begin + splice.replacement.size()}, std::move(removed)};
}

void DemoDocument::leave()
{
    emit leavingLevel();
    emit leftLevel();
}

void DemoDocument::chooseEncoding()
{
    // The game's own text is ASCII. Latin-1 carries any other byte through an edit unharmed.
    m_encoding = QByteArrayView(m_text).isValidUtf8() ? Encoding() : Encoding("ISO-8859-1");
}

void DemoDocument::readAnew(std::size_t index)
{
    m_recordProblems.check(m_text, records());
    read(index, true);
}

void DemoDocument::keepOrigin(Gesture gesture)
{
    if (gesture == Gesture::None || gesture != m_origin.gesture) {
        m_origin = {gesture, m_text.size(), !trim(m_text).empty(), record(), std::string(slice(m_text, record().whole)),
                    m_demo,  m_level};
    }
}

void DemoDocument::read(std::size_t index, bool isOtherRecord)
{
    if (m_list.records.empty()) {
        const Span end{m_text.size(), m_text.size()};
        m_list.records.push_back({end, end, end, end, end, end});
    }
    m_index = std::min(index, m_list.records.size() - 1);
    const std::string_view level = slice(m_text, record().level);
    const bool isOtherLevel = isOtherRecord || trim(m_levelSource) != levelText();
    if (level != m_levelSource) {
        m_levelSource = level;
        m_level = levelText().empty() ? LevelText() : readLevel(level);
    }
    if (const std::string_view demo = slice(m_text, record().demo); isOtherRecord || demo != m_demoSource) {
        m_demoSource = demo;
        m_demo = demoText().empty() ? DemoText{Inputs()} : readDemo(demo);
        m_inputs = m_demo.inputs.value_or(Inputs());
    }
    isOtherLevel ? m_replay.setLevel(m_level.level, m_inputs, !isOtherRecord) : m_replay.setInputs(m_inputs);
    m_recordProblems.set(m_index, {m_level.problems, m_demo.problems});
    listProblems();
    if (isOtherLevel) {
        emit levelChanged();
    }
    emit changed();
}

void DemoDocument::listProblems()
{
    std::vector<Diagnostic> found = m_list.problems;
    std::ranges::move(m_recordProblems.placedIn(*this), std::back_inserter(found));
    for (Diagnostic& problem : found) {
        problem.file = path();
    }
    // A recording comes here forty times a second, and listing problems anew is slow.
    const auto isSame = [](const Diagnostic& a, const Diagnostic& b) { return !a.fix && a.toString() == b.toString(); };
    if (!std::ranges::equal(found, problems(), isSame)) {
        setProblems(std::move(found));
    }
}

} // namespace footwork::demo
