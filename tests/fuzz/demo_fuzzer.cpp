#include "core/demo/demo_text.h"
#include "core/demo/edits/level_edits.h"
#include "core/demo/edits/level_writer.h"
#include "core/demo/edits/record_edits.h"
#include "core/demo/libtas.h"
#include "core/demo/run.h"
#include "tests/fuzz/fuzzing.h"

namespace footwork {
namespace {

using namespace demo;

Inputs tryDemo(const DemoText& read, std::string_view text)
{
    expectSound(read.problems, text);
    expect(read.inputs || !read.problems.empty(), "a demo is read, or else the cause is given");
    Inputs inputs = read.inputs.value_or(Inputs());
    expect(readDemo(writeDemo(inputs)).inputs == inputs, "a demo is read back");
    return inputs;
}

void tryLevel(const std::string& text, const LevelText& read, Inputs inputs)
{
    expectSound(read.problems, text);
    expect(read.level || !read.problems.empty(), "a level is read, or else the cause is given");
    if (!read.level) {
        return;
    }
    expect(expectNoFailure([&] { return writeLevel(text, read, *read.level); }) == text,
           "an unedited save changes nothing");
    inputs.resize(40);
    Run(*read.level, std::move(inputs)).stateAt(Frame(20));
    // As the clipboard does with a level.
    Level level = *read.level;
    paste(level, centredOn(clipOf(level, wholeLevel(level)), {300, 300}, 6));
    writeLevel(text, read, level);
}

void tryRecords(const std::string& text)
{
    const RecordList list = findRecords(text);
    expectSound(list.problems, text);
    for (const Record& record : list.records) {
        const Inputs inputs = record.demo.empty() ? Inputs() : tryDemo(readDemo(text, record.demo), text);
        if (!record.level.empty()) {
            tryLevel(text, readLevel(text, record.level), inputs);
        }
        applySplices(text, {replaceDemo(text, record, "1:2")});
        writeRecord(text, record, "1:2");
        withoutRecord(text, record);
    }
    withRecordAdded(text, "name", blankLevel());
}

} // namespace

void fuzz(std::string_view name, const std::string& bytes)
{
    if (name.ends_with(".ltm")) {
        const Inputs inputs = readLibtas(bytes);
        expect(expectNoFailure([&] { return readLibtas(writeLibtas(inputs)); }) == inputs, "a movie is read back");
    } else if (name.ends_with(".frames")) {
        const Inputs inputs = tryDemo(readFrameLines(bytes), bytes);
        expect(readFrameLines(writeFrameLines(inputs)).inputs == inputs, "frames are read back");
    } else {
        tryRecords(bytes);
    }
}

} // namespace footwork
