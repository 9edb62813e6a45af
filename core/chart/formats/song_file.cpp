#include "core/chart/formats/song_file.h"

#include "core/chart/formats/dwi_reader.h"
#include "core/chart/formats/foreign/importing.h"
#include "core/chart/formats/foreign/readers.h"
#include "core/chart/formats/song_writer.h"
#include "core/text/bounds.h"
#include "core/text/files.h"
#include "core/text/folders.h"
#include "core/text/text.h"

#include <QDir>

namespace footwork {
namespace {

QString lowerSuffix(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

/// Runs a job on a file, and puts the file's name on its failure.
template <class Job>
auto naming(const QString& path, Job job)
{
    try {
        return job();
    } catch (const Failure& failure) {
        throw Failure(failure.diagnostic().code, failure.diagnostic().message, path);
    } catch (const std::bad_alloc&) {
        throw outOfMemory(path);
    }
}

Reading readAnyFormat(const QString& path, const std::optional<Encoding>& encoding)
{
    for (const auto& [suffix, load] : {std::pair("sma", &loadSma), {"ksf", &loadKsf}, {"osu", &loadOsu}}) {
        if (lowerSuffix(path) == suffix) {
            return load(path, encoding);
        }
    }
    const std::optional<Format> format = formatOfPath(path);
    std::string bytes = format ? readFile(path) : readImport(path);
    const Encoding used = encoding ? *encoding : Encoding::of(bytes);
    const QString folder = QFileInfo(path).absolutePath();
    return format ? readSong({std::move(bytes), *format, used, folder}) : readDwi(bytes, used, folder);
}

} // namespace

QString suffixOf(Format format)
{
    return format == Format::Sm ? "sm" : "ssc";
}

std::optional<Format> formatOfPath(const QString& path)
{
    for (const Format format : {Format::Sm, Format::Ssc}) {
        if (lowerSuffix(path) == suffixOf(format)) {
            return format;
        }
    }
    return std::nullopt;
}

const QStringList& simfileSuffixes()
{
    static const QStringList suffixes{"ssc", "sma", "sm", "dwi", "ksf", "osu"};
    return suffixes;
}

bool isSimfile(const QString& path)
{
    return simfileSuffixes().contains(lowerSuffix(path));
}

Reading loadSong(const QString& path, const std::optional<Encoding>& encoding)
{
    if (!isSimfile(path)) {
        throw Failure("unknown-format",
                      Text::tr("Footwork reads simfiles whose names end in .sm, .ssc, .dwi, .sma, .ksf or .osu."),
                      path);
    }
    Reading reading = naming(path, [&] { return readAnyFormat(path, encoding); });
    for (Diagnostic& problem : reading.problems) {
        problem.file = problem.file.isEmpty() ? path : problem.file;
    }
    return reading;
}

std::string saveSong(const Song& song, const QString& path)
{
    if (formatOfPath(path) != song.format()) {
        throw Failure("unknown-format", Text::tr("The name must end in .%1.").arg(suffixOf(song.format())), path);
    }
    std::string bytes = naming(path, [&] { return writeSong(song); });
    writeFile(path, bytes);
    return bytes;
}

std::optional<Diagnostic> checkIsLoadedByGame(const QString& path)
{
    for (const QString suffix : {"ssc", "sma", "sm"}) {
        if (suffix == lowerSuffix(path)) {
            break;
        }
        const QStringList names = namesInFolder(QFileInfo(path).path(), QDir::Files);
        const QString ending = '.' + suffix;
        const auto other = std::ranges::find_if(
            names, [&](const QString& name) { return name.endsWith(ending, Qt::CaseInsensitive); });
        if (other != names.end()) {
            return Diagnostic{Severity::Warning, "file-shadowed",
                              Text::tr("The game loads %1 from this folder, and not this file.").arg(*other), path};
        }
    }
    return std::nullopt;
}

} // namespace footwork
