#include "core/chart/checks/file_checks.h"

#include "core/chart/checks/song_files.h"
#include "core/chart/difficulty.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QDir>

namespace footwork {
namespace {

class FileChecker {
public:
    FileChecker(const SongText& text, const CheckContext& context, ProblemLog& log)
        : m_text(text), m_song(text.song()), m_files(m_song, context.search), m_context(context), m_log(log)
    {
    }

    void run()
    {
        for (const NamedFile& file : m_files.named()) {
            if (file.path.isEmpty()) {
                reportMissing(file);
            } else {
                checkCase(file);
            }
        }
        std::ranges::for_each(m_files.backgrounds(), [this](const NamedFile& file) { checkCase(file); });
        for (const MissingBackground& missing : missingBackgrounds(m_song, m_files.search())) {
            const NamedFile file{infoOf(missing.layer).tag, {}, missing.name};
            m_log.add(missing.problem.severity, "background-missing", placeOf(file), missing.problem.message);
        }
        checkHasMusic();
        for (const std::size_t chart : m_song.playableCharts()) {
            if (const std::optional<Seconds> length = lengthOf(musicOf(chart))) {
                checkNotesEnd(chart, *length);
            }
        }
        if (const std::optional<Seconds> length = lengthOf(musicOf({}))) {
            checkPreview(*length);
        }
    }

private:
    std::string_view placeOf(const NamedFile& file) const
    {
        const std::vector<std::string_view> mentions = m_text.mentions(file.chart, file.tag, file.name);
        return mentions.empty() ? m_text.tag(file.chart, file.tag) : mentions.front();
    }

    QString nameOf(const QString& path) const { return QDir(m_files.folder()).relativeFilePath(path); }

    std::optional<Fix> renaming(const NamedFile& file, const QString& name) const
    {
        Fix fix{Text::tr("Use “%1”").arg(name)};
        for (const std::string_view mention : m_text.mentions(file.chart, file.tag, file.name)) {
            fix.splices.push_back({spanOf(mention, m_text.whole()), escape(name.toStdString())});
        }
        const bool canSpell = m_song.source->encoding.isUtf8() || name.toUtf8().size() == name.size();
        return fix.splices.empty() || !canSpell ? std::nullopt : std::optional(fix);
    }

    void checkCase(const NamedFile& file)
    {
        const QString actual = file.path.isEmpty() ? QString() : nameOf(file.path);
        const QString written = QDir::cleanPath(file.name);
        if (actual != written && actual.compare(written, Qt::CaseInsensitive) == 0 &&
            (!QFileInfo::exists(m_files.folder() + '/' + written) ||
             QFileInfo(m_files.folder() + '/' + written) == QFileInfo(file.path))) {
            m_log.add(Severity::Warning, "file-case", placeOf(file),
                      Text::tr("#%1 says “%2”, but the file is “%3”. Programs that mind letter case miss it.")
                          .arg(file.tag, file.name, actual),
                      renaming(file, actual));
        }
    }

    void reportMissing(const NamedFile& file)
    {
        QString message = Text::tr("#%1 names “%2”, which is not in the song’s folder.").arg(file.tag, file.name);
        std::optional<Fix> fix;
        if (const QString substitute = file.chart ? QString() : m_files.fileFor(file.tag);
            !substitute.isEmpty() && findTagInfo(file.tag, TagLevel::Song)->isPath()) {
            message += ' ' + Text::tr("The game takes “%1” in its place.").arg(nameOf(substitute));
            // As after the file was converted to another format.
            if (QFileInfo(substitute)
                    .completeBaseName()
                    .compare(QFileInfo(file.name).completeBaseName(), Qt::CaseInsensitive) == 0) {
                fix = renaming(file, nameOf(substitute));
            }
        }
        m_log.add(file.isMusic() ? Severity::Error : Severity::Warning,
                  file.isMusic() ? "music-missing" : "file-missing", placeOf(file), message, fix);
    }

    void checkHasMusic()
    {
        const bool namesSound = std::ranges::any_of(
            m_files.named(), [](const NamedFile& file) { return file.isMusic() || file.tag == "KEYSOUNDS"; });
        if (!namesSound && m_files.fileFor("MUSIC").isEmpty()) {
            m_log.add(Severity::Error, "music-missing", m_text.tag({}, "MUSIC"),
                      Text::tr("The song names no music, and its folder has none."));
        }
    }

    NamedFile musicOf(ChartIndex chart) const
    {
        for (const ChartIndex owner : {chart, ChartIndex()}) {
            for (const NamedFile& file : m_files.named()) {
                if (file.isMusic() && file.chart == owner) {
                    return file;
                }
            }
        }
        return {"MUSIC", {}, {}, m_files.fileFor("MUSIC")};
    }

    /// Reads each file once, and says what is wrong with it.
    std::optional<Seconds> lengthOf(const NamedFile& music)
    {
        const auto [known, isNew] = m_lengths.try_emplace(music.path);
        if (!isNew || music.path.isEmpty()) {
            return known->second;
        }
        const std::string_view place = music.name.isEmpty() ? m_text.tag({}, "MUSIC") : placeOf(music);
        try {
            known->second = m_context.audio.lengthOf(music.path);
        } catch (const Failure& failure) {
            m_log.add(Severity::Warning, "music-unreadable", place,
                      Text::tr("“%1” cannot be played. %2").arg(nameOf(music.path), failure.diagnostic().message));
        }
        if (known->second && !gameSoundSuffixes().contains(QFileInfo(music.path).suffix(), Qt::CaseInsensitive)) {
            m_log.add(Severity::Warning, "music-format", place,
                      Text::tr("StepMania 5.1 plays only Ogg Vorbis, MP3 and WAV. A release can convert “%1”.")
                          .arg(nameOf(music.path)));
        }
        return known->second;
    }

    void checkNotesEnd(std::size_t chart, Seconds length)
    {
        // An MP3 is a little longer in the game, and a last hold may outlast the sound.
        constexpr Seconds headSlack{0.1};
        constexpr Seconds tailSlack{1};
        const NoteGrid& notes = m_song.notesOf(chart);
        const GameTiming timing = m_song.gameTimingOf(chart);
        const TempoMap& tempo = timing.tempo();
        const Row endOfMusic = toRow(tempo.beatAt(length));
        Row from = endOfMusic;
        for (const NoteColumn& column : notes) {
            const Note* hold = holdOver(column, endOfMusic);
            from = hold ? std::min(from, hold->row) : from;
        }
        std::string_view first;
        int count = 0;
        Seconds latest;
        forEachInOrder(notes, {from, allRows.end}, [&](const Note& note, std::size_t column) {
            const Seconds end = tempo.timeAt(note.lastRow());
            if (timing.isJudged(note) && (tempo.timeAt(note.row) > length + headSlack || end > length + tailSlack)) {
                first = count++ == 0 ? m_text.note(chart, column, note) : first;
                latest = std::max(latest, end);
            }
        });
        if (count > 0) {
            m_log.add(Severity::Warning, "notes-past-end", first,
                      Text::tr("%1 goes on for %2 s after its music ends at %3 s. Notes past the end: %4.")
                          .arg(describeChart(m_song.charts[chart], m_song.format()),
                               showNumber((latest - length).value, 1), showNumber(length.value, 1))
                          .arg(count));
        }
    }

    void checkPreview(Seconds length)
    {
        const auto timeOf = [&](const char* tag) { return Seconds(readNumber(m_song.tags.value(tag).toStdString())); };
        const Seconds start = timeOf("SAMPLESTART");
        if (start > Seconds(0) && start + timeOf("SAMPLELENGTH") > length && m_song.tags.value("PREVIEW").isEmpty()) {
            m_log.add(Severity::Note, "preview-past-end", m_text.tag({}, "SAMPLESTART"),
                      Text::tr("The preview runs past the music’s end at %1 s, so the game chooses another.")
                          .arg(showNumber(length.value, 1)));
        }
    }

    const SongText& m_text;
    const Song& m_song;
    SongFiles m_files;
    const CheckContext& m_context;
    ProblemLog& m_log;
    std::map<QString, std::optional<Seconds>> m_lengths;
};

} // namespace

void checkFiles(const SongText& text, const CheckContext& context, ProblemLog& log)
{
    FileChecker(text, context, log).run();
}

} // namespace footwork
