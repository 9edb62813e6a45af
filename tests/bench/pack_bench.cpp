#include "editor/pack/pack_editor.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/made_up_song.h"
#include "tests/support/scratch_folder.h"

#include <QHeaderView>
#include <QTreeView>

// No other editor checks a pack, so the baseline is the project's own limit. The tenfold pack has 5,000 songs.
using namespace footwork;

namespace {

constexpr bench::Sizes songCounts{25, 500};

/// Packs of songs of about 80 kB, each with a problem to report. The cases of one size share a folder and a window.
class Packs {
public:
    QString folderOf(int songs) const
    {
        QString folder = m_files.filePath(QString::number(songs));
        if (!QFileInfo::exists(folder)) {
            const QString music = m_files.filePath("music.ogg");
            writeFile(music, readFile(":/samples/first-steps/first-steps.ogg"));
            const QByteArray text = madeUpSong(12'000, Format::Sm).replace("#TITLE:Song 1;", "");
            for (int song = 0; song < songs; ++song) {
                const QDir own(folder + '/' + QString::number(song));
                QFile file(own.filePath("song.sm"));
                if (!own.mkpath(".") || !file.open(QIODevice::WriteOnly) ||
                    !QFile::link(music, own.filePath("song.ogg"))) {
                    throw std::runtime_error("The pack could not be written.");
                }
                file.write("#TITLE:Song " + QByteArray::number(qHash(song, 1), 36) + ";\n#BANNER:missing.png;\n" +
                           text);
            }
        }
        return folder;
    }

    /// With the pack in front, unfiltered, and nothing selected.
    BenchWindow& showing(int songs)
    {
        if (!m_window) {
            m_window.emplace();
        }
        m_window->window().open(folderOf(songs));
        bench::settle();
        m_window->perform("Ctrl+F; Ctrl+A; Del; Return; Home; Esc");
        return *m_window;
    }

    void closeAll() { m_window.reset(); }

private:
    ScratchFolder m_files;
    std::optional<BenchWindow> m_window;
};

void clickHeading(BenchWindow& w, int column)
{
    const QHeaderView* header = w.window().currentEditor()->findChild<QTreeView*>("songTable")->header();
    BenchWindow::click(header->viewport(), {header->sectionViewportPosition(column) + 20, 5});
}

void addCases(Packs& packs)
{
    bench::Suite::add("chart check of a pack", songCounts, [&](bench::Case& c) {
        c.timeCall({{"chart", "check", packs.folderOf(c.size()), "--json"}, 1});
        c.compare({200, 1, &bench::Cost::megabytes}, bench::Scale::Tenfold);
    });
    bench::Suite::add("Open a pack, until its songs are listed", songCounts, [&](bench::Case& c) {
        packs.closeAll();
        packs.folderOf(c.size());
        c.atMost(1).timeWindow([&] { packs.showing(c.size()); });
    });
    const auto add = [&](const char* name, const char* before, const char* timed, const char* after = "") {
        bench::Suite::add(name, songCounts, [=, &packs](bench::Case& c) {
            BenchWindow& w = packs.showing(c.size());
            w.perform(before);
            c.timeWindow(w.performing(timed), w.performing(after));
        });
    };
    add("Look for changes on disk", "", "F5");
    add("Go to the next song", "Down", "Down", "Up");
    add("Select all songs", "", "Ctrl+A", "Esc");
    add("Filter them, with all selected", "Ctrl+A; Ctrl+F", "7", "Backspace; Return; Ctrl+A; Ctrl+F");
    bench::Suite::add("Sort them, with all selected", songCounts, [&](bench::Case& c) {
        BenchWindow& w = packs.showing(c.size());
        w.perform("Ctrl+A");
        c.timeWindow([&] { clickHeading(w, 1); });
    });
    add("Convert one song’s sync", "Down", "pack.songsToNull", "Ctrl+Z");
    add("Save that", "Down; pack.songsToNull", "Ctrl+S", "pack.songsToNull");
    bench::Suite::add("Convert every song’s sync", songCounts, [&](bench::Case& c) {
        BenchWindow& w = packs.showing(c.size());
        c.atMost(1).timeWindow([&] {
            w.perform("pack.toNull");
            bench::settle();
        });
    });
    add("Undo the last of these edits", "", "Ctrl+Z", "Ctrl+Y");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    Packs packs;
    addCases(packs);
    return bench::Suite::run();
}
