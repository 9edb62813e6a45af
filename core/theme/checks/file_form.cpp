#include "core/theme/checks/file_form.h"

#include "core/text/bounds.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/checks/line_checks.h"
#include "core/theme/checks/slips.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// The names that the game looks for in one letter case only, with spaces between them. A number may follow each.
struct Spellings {
    std::string_view groups;
    std::string_view keys;
};

constexpr Spellings animationSpellings{
    "BGAnimation Layer",
    "File Type Import Command OnCommand OffCommand InitCommand Condition Cond Player Stretch Text Font FOV "
    "LengthSeconds CommandRepeatSeconds NumParticles ParticlesBounce OverrideSpeed StartOnRandomFrame ZoomMin ZoomMax "
    "VelocityXMin VelocityXMax VelocityYMin VelocityYMax VelocityZMin VelocityZMax TilesStartX TilesStartY "
    "TilesSpacingX TilesSpacingY TileVelocityX TileVelocityY TexCoordVelocityX TexCoordVelocityY"};
constexpr Spellings spriteSpellings{"Sprite", "Texture Frame Delay"};
constexpr Spellings fontSpellings{"common main", "import CapitalsOnly"};

std::optional<Spellings> spellingsFor(const QString& path)
{
    static const QRegularExpression font(R"(/(fonts|numbers)/([^/]+/)?[^/]+(?<!/metrics)\.ini$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (path.section('/', -1).compare("BGAnimation.ini", Qt::CaseInsensitive) == 0) {
        return animationSpellings;
    }
    if (path.endsWith(".sprite", Qt::CaseInsensitive)) {
        return spriteSpellings;
    }
    return path.endsWith(".ini", Qt::CaseInsensitive) && path.contains(font) ? std::optional(fontSpellings)
                                                                             : std::nullopt;
}

/// `name` is a view into the log's text.
void checkCase(std::string_view name, const Pieces& known, ProblemLog& log)
{
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    const auto* meant = std::ranges::find_if(known, [&](std::string_view word) {
        return QByteArrayView(word).compare(QByteArrayView(stem), Qt::CaseInsensitive) == 0;
    });
    if (meant != known.end() && *meant != stem) {
        log.add(Severity::Warning, "letter-case", stem, describeWrongCase(stem, *meant),
                log.replacing(stem, std::string(*meant), Text::tr("Correct the spelling")));
    }
}

std::vector<Diagnostic> settingsProblems(const MetricsFile& file, const Spellings& spellings)
{
    ProblemLog log(file.text());
    const Pieces groups = split(spellings.groups, ' ');
    const Pieces keys = split(spellings.keys, ' ');
    for (const GroupHeader& header : file.headers()) {
        checkCase(slice(file.text(), header.line).substr(1, header.name.size()), groups, log);
    }
    for (const Metric& metric : file.metrics()) {
        const std::string_view line = slice(file.text(), metric.line);
        checkCase(trim(line.substr(0, line.find('='))), keys, log);
    }
    std::vector<Diagnostic> problems = log.finish();
    // A font's keys are characters, and the game trims and repeats them as it likes.
    const bool isFont = spellings.groups == fontSpellings.groups;
    const auto isNumber = [](const Metric& metric) {
        return metric.name != "Text" && !QByteArrayView(metric.name).toByteArray().toLower().startsWith("line ");
    };
    for (Finding& finding : lineFindings(file, isNumber)) {
        if (finding.diagnostic.fix && !(isFont && finding.diagnostic.code == "padded-key")) {
            problems.push_back(std::move(finding.diagnostic));
        }
    }
    return problems;
}

/// The game takes a redirect's first line as it stands.
void checkRedirect(std::string_view text, ProblemLog& log)
{
    std::string_view line = text.substr(0, text.find('\n'));
    line = line.substr(0, line.find_last_not_of('\r') + 1);
    if (const std::string_view name = trim(line); name != line && !name.empty()) {
        log.add(Severity::Warning, "padded-redirect", line,
                Text::tr("The game takes the spaces around this name for part of it."),
                log.replacing(line, std::string(name), Text::tr("Remove the spaces")));
    }
}

std::vector<Diagnostic> problemsOf(const QString& path, std::string_view bytes, Dialect dialect)
{
    const bool isRedirect = path.endsWith(".redir", Qt::CaseInsensitive);
    const std::optional<Spellings> spellings = spellingsFor(path);
    ProblemLog log(bytes);
    if (isUtf16(bytes)) {
        log.add(Severity::Error, "utf-16", bytes, describeUtf16(),
                log.replacing(bytes, fromUtf16(bytes), Text::tr("Convert to UTF-8")));
    } else if (spellings) {
        return settingsProblems(MetricsFile(std::string(bytes), dialect), *spellings);
    } else if (bytes.starts_with(byteOrderMark)) {
        log.add(Severity::Warning, "byte-order-mark", bytes,
                Text::tr("The file starts with a byte order mark, at which StepMania and ITGmania fail to read it."),
                log.replacing(bytes.substr(0, byteOrderMark.size()), "", Text::tr("Remove the mark")));
    } else if (isRedirect) {
        checkRedirect(bytes, log);
    }
    return log.finish();
}

} // namespace

std::string readMetricsText(const QString& path)
{
    constexpr qsizetype mostLines = 600'000;
    std::string text = readFileUpTo(path, 32);
    if (std::ranges::count(text, '\n') > mostLines) {
        throw Failure("too-large", Text::tr("A theme's file may have at most %L1 lines.").arg(mostLines), path);
    }
    return text;
}

QString describeUtf16()
{
    return Text::tr("The file is in UTF-16, which the games cannot read. Save it as UTF-8.");
}

std::string readThemeFile(const QString& path, int megabytes)
{
    std::string bytes = readFileUpTo(path, megabytes);
    refuseUtf16(bytes, path);
    return bytes;
}

bool hasKnownForm(const QString& path)
{
    return path.endsWith(".lua", Qt::CaseInsensitive) || path.endsWith(".redir", Qt::CaseInsensitive) ||
           spellingsFor(path);
}

std::vector<Diagnostic> formProblems(const QString& path, std::string_view bytes, Dialect dialect)
{
    const bool isKnown = hasKnownForm(path) || (isUtf16(bytes) && path.endsWith(".ini", Qt::CaseInsensitive));
    std::vector<Diagnostic> problems = isKnown ? problemsOf(path, bytes, dialect) : std::vector<Diagnostic>();
    for (Diagnostic& problem : problems) {
        problem.file = path;
    }
    return problems;
}

} // namespace footwork::theme
