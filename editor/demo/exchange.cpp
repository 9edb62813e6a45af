#include "editor/demo/exchange.h"

#include "core/demo/edits/frame_edits.h"
#include "core/demo/libtas.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "editor/demo/building/level_clipboard.h"
#include "editor/demo/panels/source_box.h"
#include "editor/shell/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>

namespace footwork::demo {
namespace {

/// Marks the clipboard's demo string as a stretch of frames, not a whole demo.
constexpr const char* framesType = "application/x-footwork-demo-frames";

QDir stagingFolder(const QString& dataFolder)
{
    return {dataFolder + "/incoming"};
}

} // namespace

QString stageText(const QString& dataFolder, const QString& name, std::string_view text)
{
    stagingFolder(dataFolder).mkpath(".");
    const QString path = stagingFolder(dataFolder).filePath(name + ".txt");
    writeFile(path, text);
    return path;
}

bool isStaged(const QString& dataFolder, const QString& path)
{
    return QFileInfo(path).absolutePath() == stagingFolder(dataFolder).absolutePath();
}

QString stageClipboard(const QString& dataFolder)
{
    const QString text = QApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        throw Failure("empty-clipboard", Text::tr("Copy a level, a demo string or a whole record first."));
    }
    return stageText(dataFolder, Text::tr("Pasted level"), text.toStdString());
}

void Exchange::copyDemo() const
{
    if (mayCopy()) {
        QApplication::clipboard()->setText(QString::fromStdString(writeDemo(state.document.inputs())));
        editor.tell(Text::tr("Copied the demo string, for the demo box of the game's level editor."));
    }
}

void Exchange::copyRecord() const
{
    if (const DemoDocument& document = state.document; mayCopy()) {
        const std::string record = writeRecord(document.text(), document.record(), writeDemo(document.inputs()));
        QApplication::clipboard()->setText(document.encoding().decode(record));
        editor.tell(Text::tr("Copied the level with its demo, for the box on the game's user levels screen."));
    }
}

void Exchange::copyFrames() const
{
    const Range<Frame> range = state.target();
    Inputs frames = framesOf(state.document.inputs(), range);
    frames.resize(static_cast<std::size_t>(range.length().value));
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeDemo(frames)));
    data->setData(framesType, "1");
    QApplication::clipboard()->setMimeData(data);
}

void Exchange::copyPiece() const
{
    if (const LevelClip clip = clipOf(*state.workbench.level(), state.workbench.selection()); !clip.selection.empty()) {
        copyToClipboard(clip);
    } else {
        editor.tell(Text::tr("Select some tiles or objects first. The ninja is not copied."));
    }
}

void Exchange::paste(bool inserts) const
{
    state.stopPlaying();
    if (std::optional<LevelClip> clip = clipOnClipboard(); clip && state.document.level()) {
        state.workbench.setClip(std::move(*clip));
        editor.setFocus();
        return;
    }
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const QString pasted = data ? data->text().trimmed() : QString();
    const std::string text = pasted.toStdString();
    const std::vector<Record> records = findRecords(text).records;
    const bool isBare = records.size() == 1 && !pasted.contains('$');
    const bool isDemo = isBare && records[0].level.empty();
    if (const std::optional<Inputs> frames = isDemo ? readDemo(text).inputs : std::nullopt;
        frames && (inserts || data->hasFormat(framesType))) {
        pasteFrames(*frames, inserts);
    } else if (frames) {
        demoBox.showField();
        state.document.setDemoText(text, Text::tr("Paste a demo"));
    } else if (isDemo) {
        demoBox.enter(pasted);
        demoBox.setFocus();
    } else if (isBare && records[0].demo.empty() && state.document.levelText().empty()) {
        state.document.setLevelText(slice(text, records[0].level), Text::tr("Paste a level"));
    } else {
        try {
            emit editor.openWanted(stageClipboard(dataFolder), 0);
        } catch (const Failure& failure) {
            editor.tell(failure.diagnostic().message);
        }
    }
}

void Exchange::importLibtas() const
{
    state.recorder.stop();
    const QString path =
        QFileDialog::getOpenFileName(&editor, Text::tr("Import libTAS Input"), QFileInfo(state.document.path()).path(),
                                     Text::tr("libTAS movies and inputs (%1);;All files (*)").arg("*.ltm inputs*"));
    if (path.isEmpty()) {
        return;
    }
    try {
        Inputs inputs = readLibtas(readFile(path));
        // A movie goes on after the run has ended.
        if (const std::optional<Level>& level = state.document.level()) {
            // For a run that takes longer, the verdict offers to trim it.
            if (const Run run(*level, inputs, afterOneSlice()); run.isPlayedOut()) {
                inputs = framesOf(inputs, {Frame(0), run.verdict().frame});
            }
        }
        state.document.setDemoText(writeDemo(inputs), Text::tr("Import %1").arg(QFileInfo(path).fileName()));
    } catch (const Failure& failure) {
        showFailure(&editor, Text::tr("%1 was not imported.").arg(QFileInfo(path).fileName()), failure.diagnostic());
    }
}

void Exchange::exportLibtas() const
{
    try {
        if (!mayCopy()) {
            return;
        }
        const std::string lines = writeLibtas(state.document.inputs());
        const QString path = QFileDialog::getSaveFileName(&editor, Text::tr("Export libTAS Input"),
                                                          QFileInfo(state.document.path()).dir().filePath("inputs"));
        if (!path.isEmpty()) {
            writeFile(path, lines);
            editor.tell(Text::tr("Exported the lines of a movie's “inputs”, from the Space that starts the level."));
        }
    } catch (const Failure& failure) {
        showFailure(&editor, Text::tr("The demo was not exported."), failure.diagnostic());
    }
}

bool Exchange::mayCopy() const
{
    state.recorder.stop();
    if (demoBox.hasError()) {
        editor.tell(Text::tr("The demo string has an error. Correct it first."));
    }
    return !demoBox.hasError();
}

void Exchange::pasteFrames(const Inputs& frames, bool inserts) const
{
    const Frame at = state.playhead.frame();
    const Range<Frame> pasted{at, at + Frame(static_cast<int>(frames.size()))};
    if (state.document.setInputs(replaced(state.document.inputs(), inserts ? Range{at, at} : pasted, frames),
                                 Text::tr("Paste at frame %1").arg(at.value))) {
        state.selection.set(pasted);
        // Until something else is selected, undoing the paste takes its selection back too.
        auto* watch = new QObject(&state.selection);
        const QUndoStack& history = state.document.history();
        QObject::connect(&history, &QUndoStack::indexChanged, watch,
                         [&selection = state.selection, step = history.index()](int index) {
                             if (index < step) {
                                 selection.set({});
                             }
                         });
        QObject::connect(&state.selection, &FrameSelection::changed, watch, [watch] { delete watch; });
    }
}

} // namespace footwork::demo
