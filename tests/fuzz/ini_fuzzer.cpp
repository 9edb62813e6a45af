#include "core/chart/pack/pack_ini.h"
#include "core/theme/assets/sprite_file.h"
#include "core/theme/assets/text_layout.h"
#include "core/theme/checks/file_form.h"
#include "core/theme/choices.h"
#include "core/theme/decoded_text.h"
#include "core/theme/edits/position_merging.h"
#include "core/theme/review.h"
#include "tests/fuzz/fuzzing.h"

#include <QFileInfo>

namespace footwork {
namespace {

using namespace theme;

void tryPackIni(const std::string& bytes)
{
    PackIni ini(bytes);
    expectSound(ini.problems(), bytes);
    ini.sync();
    ini.setValue("Series", "a=b");
    expect(ini.value("Series") == "a=b", "a value that was set is read back");
}

void tryMetrics(const std::string& bytes, Dialect dialect)
{
    const Theme theme(std::make_shared<MetricsFile>(bytes, dialect));
    const DecodedText decoded(bytes, Encoding::of(bytes));
    for (const Finding& finding : Reviewer().review(theme)) {
        expect(finding.span.begin <= finding.span.end && finding.span.end <= bytes.size(), "a finding is in the text");
        expectSound({finding.diagnostic}, bytes);
        decoded.offsetOf(decoded.positionOf(finding.span.begin));
    }
    for (const GroupHeader& header : theme.file().headers()) {
        elementsToDraw(theme, header.name);
        choicesOf(theme, header.name);
    }
    applySplices(bytes, mergePositions(theme).splices);
    if (const std::optional<Splice> splice = settingMetric(theme.file(), "A", "LogoX", "12")) {
        const MetricsFile edited(applySplices(bytes, {*splice}), dialect);
        const Metric* metric = edited.find("A", "LogoX");
        expect(metric && metric->value == "12", "a metric that was set is read back");
    }
}

void tryFont(const std::string& bytes, Dialect dialect)
{
    static const ScratchFile sheet("theme/Fonts/F [main] 4x4.png");
    static const ScratchFile digits("theme/Fonts/_digits 5x3.png");
    const ScratchFile ini("theme/Fonts/F.ini", bytes);
    const ThemeFiles files({QFileInfo(ini.path()).path() + "/.."}, dialect);
    const BitmapFont font = loadBitmapFont(ini.path(), files, [](const QString&) { return QSize(80, 60); });
    layOutText(font, "AB &START;12\n" + QString::fromStdString(bytes).right(40), {.wrapWidth = 40}, 0.5);
}

void tryGraphic(const QString& name, const std::string& bytes, Dialect dialect)
{
    static const ScratchFile picture("theme/Graphics/_arrow 2x2.png");
    const ScratchFile file("theme/Graphics/" + name, bytes);
    const ThemeFiles files({QFileInfo(file.path()).path() + "/.."}, dialect);
    const QString found = files.find(AssetKind::Graphic, "A", "b").path;
    expect(found.isEmpty() || files.isInside(found), "a redirect stays in the theme");
    readSpriteFile(found, dialect).frameAt(1, 2.5, 4);
    // The hints in a picture's name.
    FrameSheet(QString::fromStdString(bytes), {64, 64}, dialect).frameRect(1);
}

} // namespace

void fuzz(std::string_view name, const std::string& bytes)
{
    const Dialect dialect = allDialects.at(name.size() % allDialects.size());
    for (const char* path : {"/BGAnimation.ini", "/a.redir"}) {
        expectSound(formProblems(path, bytes, dialect), bytes);
    }
    if (name.ends_with("Pack.ini")) {
        tryPackIni(bytes);
    } else if (name.ends_with("font.ini")) {
        tryFont(bytes, dialect);
    } else if (name.ends_with(".ini")) {
        tryMetrics(bytes, dialect);
        detectDialect(bytes, {});
    } else {
        tryGraphic(name.ends_with(".redir") ? "A b.redir" : "A b.sprite", bytes, dialect);
    }
}

} // namespace footwork
