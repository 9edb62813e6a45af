// Times each `chart` and `audio` command of footwork-cli as a child process, with its start.

#include "tests/bench/harness/meters.h"
#include "tests/bench/harness/suite.h"
#include "tests/bench/made_up_song.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>

#include <filesystem>

using namespace footwork;

namespace {

constexpr bench::Sizes noteCounts{3000, 100'000};

/// Each word with a dot names a file in the folder.
bench::Call callIn(const ScratchFolder& folder, const QString& line)
{
    QStringList words = line.split(' ');
    for (QString& word : words) {
        word = word.contains('.') ? folder.filePath(word) : word;
    }
    return {words};
}

/// The baseline is ten times what git takes to start, timed just before.
void addStart(const QString& line)
{
    bench::Suite::add("Start: " + line, [line](bench::Case& c) {
        std::vector<double> times(41);
        std::ranges::generate(times, [] { return bench::costOf({{"--version"}, 0, "git"}).cpu; });
        std::ranges::sort(times);
        const ScratchFolder folder;
        folder.put("song.sm", madeUpSong(15, Format::Sm));
        c.timeCall(callIn(folder, line));
        const double git = times[times.size() / 2];
        c.note(QString::asprintf("%.1f times git --version", c.cost().cpu / git));
        c.compare({10 * git});
    });
}

void addOnSong(const QString& line, bench::Sizes notes = noteCounts)
{
    bench::Suite::add(line + ", by notes", notes, [line](bench::Case& c) {
        const ScratchFolder folder;
        const auto write = [&] {
            for (const auto& [name, format, seed] : {std::tuple("song.sm", Format::Sm, 1U),
                                                     {"song.ssc", Format::Ssc, 1U},
                                                     {"other.ssc", Format::Ssc, 2U}}) {
                if (line.contains(name)) {
                    folder.put(name, madeUpSong(c.size(), format, seed));
                }
            }
        };
        write();
        folder.put("song.ogg", QByteArray::fromStdString(readFile(SAMPLE_MUSIC)));
        bench::Call call = callIn(folder, line);
        call.worstStatus = line.startsWith("chart check") ? 1 : 0;
        c.atMost(9).timeCall(call, line.startsWith("chart set") ? bench::Case::Job(write) : nullptr);
    });
}

void addOnPack(const QString& line, bench::Sizes songs)
{
    bench::Suite::add(line + ", by songs", songs, [line](bench::Case& c) {
        const ScratchFolder folder;
        const std::filesystem::path root = QDir(folder.path()).filesystemPath();
        folder.put("song.ssc", madeUpSong(noteCounts.typical, Format::Ssc));
        std::filesystem::copy(SAMPLE_MUSIC, root / "song.ogg");
        for (int song = 0; song < c.size(); ++song) {
            const std::filesystem::path songFolder = root / "my.pack" / std::to_string(song);
            std::filesystem::create_directories(songFolder);
            for (const char* name : {"song.ssc", "song.ogg"}) {
                std::filesystem::create_hard_link(root / name, songFolder / name);
            }
        }
        c.atMost(5).timeCall(callIn(folder, line));
    });
}

void addOnMusic(const QString& line)
{
    bench::Suite::add(line + ", by seconds", {30, 120}, [line](bench::Case& c) {
        const ScratchFolder folder;
        const QString music = folder.filePath("music.flac");
        bench::costOf({{"-stream_loop", "-1", "-i", SAMPLE_MUSIC, "-t", QString::number(c.size()), "-sample_fmt", "s16",
                        "-compression_level", "0", music},
                       0,
                       "ffmpeg"});
        c.atMost(3).timeCall(callIn(folder, line));
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    for (const char* line : {"chart --help", "demo --help", "chart dump song.sm"}) {
        addStart(line);
    }
    for (const char* line :
         {"chart dump song.ssc", "chart timing song.ssc --beats 0,100 --seconds 30", "chart stats song.ssc",
          "chart check song.ssc", "chart convert song.ssc out.ssc", "chart convert song.sm out.ssc",
          "chart convert song.ssc out.sm", "chart convert song.ssc out.osu --chart 4", "chart set song.ssc TITLE New",
          "chart diff song.sm song.ssc", "chart diff song.ssc other.ssc",
          "chart render song.ssc --chart 4 --graph --out out.png"}) {
        addOnSong(line);
    }
    addOnSong("chart render song.ssc --chart 4 --feet --out out.png", {500, 1500});
    addOnPack("chart stats my.pack", {20, 500});
    addOnPack("chart check my.pack", {20, 500});
    addOnPack("chart release my.pack out.zip --sm", {3, 10});
    addOnMusic("audio tempo music.flac");
    addOnMusic("audio tempo music.flac --changes");
    return bench::Suite::run();
}
