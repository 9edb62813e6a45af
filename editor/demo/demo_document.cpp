#include "editor/demo/demo_document.h"

#include "core/demo/edits/guides.h"
#include "core/demo/edits/level_writer.h"
#include "core/text/files.h"

#include <QFileInfo>

namespace footwork::demo {
namespace {

/// The shortest splice that turns one text into the other.
Splice spliceBetween(std::string_view from, std::string_view to)
{
    std::size_t head = 0;
    // A drag in a long list comes here on every step, so what they share goes by blocks first.
    for (const std::size_t step : {std::size_t{1024}, std::size_t{1}}) {
        while (from.size() >= step && to.starts_with(from.substr(0, step))) {
            from.remove_prefix(step);
            to.remove_prefix(step);
            head += step;
        }
    }
    for (const std::size_t step : {std::size_t{1024}, std::size_t{1}}) {
        while (from.size() >= step && to.ends_with(from.substr(from.size() - step))) {
            from.remove_suffix(step);
            to.remove_suffix(step);
        }
    }
    return {{head, head + from.size()}, std::string(to)};
}

/// Makes the splice, and turns it into the one that takes it back.
void swapInto(std::string& text, Splice& splice)
{
    std::string removed(slice(text, splice.span));
    text.replace(splice.span.begin, splice.span.length(), splice.replacement);
    splice = {{splice.span.begin, splice.span.begin + splice.replacement.size()}, std::move(removed)};
}

/// Numbers whose frames stay the same keep their spelling. A new length gets the count of words that the game writes.
std::vector<Splice> demoSplices(const DemoText& written, const Inputs& before, const Inputs& after)
{
    std::vector<Splice> splices;
    const std::size_t needed = after.size() / framesPerWord + 1;
    const std::size_t had = written.words.size();
    const bool isResized = before.size() != after.size();
    if (isResized) {
        splices.push_back({written.count, std::to_string(after.size())});
    }
    for (std::size_t word = 0; word < std::min(had, needed); ++word) {
        // Bits past the old end played no part, and must not come to.
        const bool isUncovered = after.size() > before.size() && word >= before.size() / framesPerWord;
        if (isUncovered || wordOf(before, word) != wordOf(after, word)) {
            splices.push_back({written.words[word], std::to_string(wordOf(after, word))});
        }
    }
    const std::size_t end = written.words.back().end;
    if (isResized && had > needed) {
        splices.push_back({{written.words[needed - 1].end, end}, {}});
    }
    std::string added;
    bool isWanted = isResized;
    for (std::size_t word = had; word < needed; ++word) {
        added += '|' + std::to_string(wordOf(after, word));
        isWanted = isWanted || wordOf(after, word) != 0;
    }
    if (isWanted && !added.empty()) {
        splices.push_back({{end, end}, added});
    }
    return splices;
}

/// A list that has no record yet gets one.
Splice demoSplice(std::string_view text, const Record& record, std::string_view demo)
{
    if (record.whole.empty() && !trim(text).empty() && !demo.empty()) {
        return {record.whole, "$####" + std::string(demo) + '#'};
    }
    return replaceDemo(text, record, demo);
}

} // namespace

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
            emit m_document.shiftingRecords(m_record, *m_adds);
            m_adds = !*m_adds;
        } else {
            m_document.chooseRecord(m_record);
        }
        swapInto(m_document.m_text, m_splice);
        m_document.read(m_record, m_adds.has_value());
    }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = static_cast<const Edit*>(command);
        if (next->m_record != m_record) {
            return false;
        }
        const std::string& text = m_document.m_text;
        m_splice = spliceBetween(text, applySplices(applySplices(text, {next->m_splice}), {m_splice}));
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
        swapInto(m_document.m_text, m_splice);
        m_document.readAnew(m_document.m_index);
    }

private:
    DemoDocument& m_document;
    Splice m_splice;
};

DemoDocument::DemoDocument(const QString& path, std::string text, bool isNew)
    : Document(path, isNew), m_text(std::move(text))
{
    setBytesOnDisk(std::make_shared<const std::string>(m_text));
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
        history().push(new Replacement(*this, spliceBetween(m_text, contents.bytes), label));
    }
    emit restored();
}

void DemoDocument::fix(const Diagnostic& problem)
{
    if (const std::optional<Fix> fix = problem.fix) {
        edit(fix->splices, fix->label, Gesture::None);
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
    history().push(
        new Edit(*this, spliceBetween(m_text, added), tr("Add a level"), findRecords(m_text).records.size(), true));
}

void DemoDocument::removeRecord()
{
    if (!record().whole.empty()) {
        history().push(new Edit(*this, spliceBetween(m_text, withoutRecord(m_text, record())),
                                tr("Remove the level “%1”").arg(field(RecordField::Name)), m_index, false));
    }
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
            change(withField(m_text, record(), which, m_encoding.encode(value)), labels.at(static_cast<int>(which)),
                   Gesture::None);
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
    std::vector<Splice> splices;
    if (const Inputs before = m_origin.demo.inputs.value_or(Inputs()); inputs != before) {
        splices = m_origin.demo.words.empty()
                      ? std::vector{demoSplice(m_origin.text, m_origin.record, writeDemo(inputs))}
                      : demoSplices(m_origin.demo, before, inputs);
    }
    change(applySplices(m_origin.text, splices), label, gesture);
    return true;
}

void DemoDocument::setDemoText(std::string_view demo, const QString& label, Gesture gesture)
{
    edit({demoSplice(m_text, record(), trim(demo))}, label, gesture);
}

void DemoDocument::setLevelText(std::string_view level, const QString& label, Gesture gesture)
{
    level = trim(level);
    if (level.empty()) {
        return;
    }
    if (record().whole == record().demo) {
        // A bare demo becomes a record.
        edit({{record().demo, "$###" + std::string(level) + '#' + std::string(demoText()) + '#'}}, label, gesture);
    } else {
        edit({{spanOf(levelText(), m_text), std::string(level)}}, label, gesture);
    }
}

void DemoDocument::setLevel(const Level& level, const QString& label, Gesture gesture)
{
    keepOrigin(gesture);
    change(writeLevel(m_origin.text, m_origin.level, level), label, gesture);
}

SharedBytes DemoDocument::write(const QString& path)
{
    writeFile(path, m_text);
    return std::make_shared<const std::string>(m_text);
}

void DemoDocument::edit(const std::vector<Splice>& splices, const QString& label, Gesture gesture)
{
    change(applySplices(m_text, splices), label, gesture);
}

void DemoDocument::change(std::string_view edited, const QString& label, Gesture gesture)
{
    if (edited != m_text) {
        history().push(new Edit(*this, spliceBetween(m_text, edited), label, gesture));
    }
}

void DemoDocument::leave()
{
    emit leavingLevel();
    emit leftLevel();
}

void DemoDocument::readAnew(std::size_t index)
{
    // The game's own text is ASCII. Latin-1 carries any other byte through an edit unharmed.
    m_encoding = QByteArrayView(m_text).isValidUtf8() ? Encoding() : Encoding("ISO-8859-1");
    read(index, true);
}

void DemoDocument::keepOrigin(Gesture gesture)
{
    if (gesture == Gesture::None || gesture != m_origin.gesture) {
        m_origin = {gesture, m_text, record(), m_demo, m_level};
    }
}

void DemoDocument::read(std::size_t index, bool isOtherRecord)
{
    m_list = findRecords(m_text);
    if (m_list.records.empty()) {
        const Span end{m_text.size(), m_text.size()};
        m_list.records.push_back({end, end, end, end, end, end});
    }
    m_index = std::min(index, m_list.records.size() - 1);
    const bool isOtherLevel = isOtherRecord || m_levelSource != levelText();

    m_level = levelText().empty() ? LevelText() : readLevel(m_text, record().level);
    m_demo = demoText().empty() ? DemoText{Inputs()} : readDemo(m_text, record().demo);
    m_inputs = m_demo.inputs.value_or(Inputs());
    m_levelSource = levelText();
    replay(isOtherRecord, isOtherLevel);

    std::vector<Diagnostic> found = m_list.problems;
    found.insert(found.end(), m_level.problems.begin(), m_level.problems.end());
    found.insert(found.end(), m_demo.problems.begin(), m_demo.problems.end());
    for (Diagnostic& problem : found) {
        problem.file = path();
    }
    // A recording comes here forty times a second, and listing problems anew is slow.
    const auto isSame = [](const Diagnostic& a, const Diagnostic& b) { return !a.fix && a.toString() == b.toString(); };
    if (!std::ranges::equal(found, problems(), isSame)) {
        setProblems(std::move(found));
    }
    if (isOtherLevel) {
        emit levelChanged();
    }
    emit changed();
}

void DemoDocument::replay(bool isOtherRecord, bool isOtherLevel)
{
    if (isOtherLevel) {
        std::unique_ptr<Run> replaced =
            std::exchange(m_run, m_level.level ? std::make_unique<Run>(*m_level.level, m_inputs) : nullptr);
        if (!m_earlierRun) {
            m_earlierRun = std::move(replaced);
        }
    } else if (m_run) {
        m_run->setInputs(m_inputs);
    }
    if (m_earlierRun && (isOtherRecord || m_inputs.empty() || m_earlierRun->inputs() != m_inputs)) {
        m_earlierRun.reset();
    }
    m_difference = m_run && m_earlierRun ? firstDifference(*m_earlierRun, *m_run) : std::nullopt;
}

} // namespace footwork::demo
