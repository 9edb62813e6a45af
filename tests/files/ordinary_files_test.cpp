#include "tests/files/readers.h"
#include "tests/support/scratch_folder.h"

#include <QRegularExpression>
#include <QTest>

#include <clocale>

namespace footwork {
namespace {

QByteArray encoded(const QString& text, const char* encoding)
{
    return QByteArray::fromStdString(Encoding(encoding).encode(text));
}

/// The names of tags, groups and keys, and what stands for keys in a demo.
QString withSmallNames(QString text)
{
    static const QRegularExpression name(R"((?m)^(#\w+:|\[\w+\]|\w+[=:]|[LRJT.]{4}$))");
    for (const QRegularExpressionMatch& match : name.globalMatch(text)) {
        text.replace(match.capturedStart(), match.capturedLength(), match.captured().toLower());
    }
    return text;
}

/// A file as someone else might save or type it.
QMap<QString, QByteArray> variantsOf(const QString& text)
{
    const QChar mark = QChar::ByteOrderMark;
    const auto replaced = [&](const char* pattern, const char* by) {
        return QString(text).replace(QRegularExpression(pattern), by).toUtf8();
    };
    return {{"bom", (mark + text).toUtf8()},
            {"utf-16le", encoded(mark + QString(text).replace("\n", "\r\n"), "UTF-16LE")},
            {"utf-16be", encoded(mark + text, "UTF-16BE")},
            {"crlf", replaced("\n", "\r\n")},
            {"cr", replaced("\n", "\r")},
            {"unended", text.trimmed().toUtf8()},
            {"blank-lines", (text + "\n\n").toUtf8()},
            {"small-names", withSmallNames(text).toUtf8()},
            {"big-symbols", replaced("ff53", "FF53")},
            {"spaces-after", replaced("(?<!\\\\)\n", " \t\n")},
            {"spaces-around", replaced(R"((?m)^(?!ArrowVortex)(#?\w+)([=:]))", R"(\1 \2 )")},
            {"decimal-commas", replaced(R"(([=:^,B+]-?\d+)\.(\d*[1-9]\d*)(?=[,;|\n]))", R"(\1,\2)")}};
}

struct Sample {
    const char* seed;
    const char* name;
    /// Part of what the clean file gives, whatever the locale.
    const char* value;
    /// `variant:code` for each that is reported, with a `+` if its fixes give the clean file's result. The rest give
    /// that at once.
    const char* reports;
};

constexpr std::array samples{
    Sample{"simfile/song.sm", "曲 1.SM", "0=120.5",
           "utf-16:not-utf8+ cr:cr-line-ends+ spaces-around:tag-ignored+ decimal-commas:decimal-comma+"},
    Sample{"simfile/song.ssc", "曲 1.Ssc", "0=90,2=180",
           "utf-16:not-utf8+ cr:cr-line-ends+ spaces-around:tag-ignored+ decimal-commas:decimal-comma+"},
    Sample{"simfile/song.dwi", "曲 1.DWI", "0=140.5",
           "utf-16:not-utf8 spaces-around:tag-ignored decimal-commas:decimal-comma"},
    Sample{"import/song.sma", "曲 1.SMA", "0=120.5", "spaces-around:tag-ignored decimal-commas:decimal-comma"},
    Sample{"import/song.ksf", "曲 1.KSF", "0=120.5", "spaces-around:no-tags decimal-commas:decimal-comma"},
    Sample{"import/song.osu", "曲 1.OSU", "0=180", "decimal-commas:decimal-comma"},
    Sample{"import/notes.clip", "a.clip", "1:0@0", ""},
    Sample{"ini/Pack.ini", "PACK.INI", "Café",
           "utf-16:not-utf8+ cr:cr-line-ends+ small-names:pack-key-ignored+ spaces-after:pack-key-ignored+"},
    Sample{"ini/theme.ini", "Metrics.INI", "+40.5",
           "utf-16:utf-16 cr:line-endings+ small-names:letter-case+ spaces-after:not-a-header+ "
           "spaces-around:padded-key+ decimal-commas:decimal-comma+"},
    Sample{"ini/font.ini", "Fonts/F.INI", "24",
           "utf-16:utf-16+ cr:line-endings+ small-names:letter-case+ spaces-after:not-a-header+ "
           "decimal-commas:decimal-comma+"},
    Sample{"ini/arrow.sprite", "A b.Sprite", "_arrow 2x2.png",
           "utf-16:utf-16+ cr:line-endings+ small-names:letter-case+ spaces-after:not-a-header+ "
           "decimal-commas:decimal-comma+"},
    Sample{"ini/arrow.redir", "A b.REDIR", "_arrow 2x2.png",
           "utf-16:utf-16+ bom:byte-order-mark+ spaces-after:padded-redirect+"},
    Sample{"scene/BGAnimation.ini", "bganimation.INI", "100.5",
           "utf-16:utf-16+ cr:line-endings+ small-names:letter-case+ spaces-after:not-a-header+ "
           "decimal-commas:decimal-comma+"},
    Sample{"scene/default.lua", "曲 1.LUA", "100.5",
           "utf-16:utf-16+ bom:byte-order-mark+ decimal-commas:decimal-comma"},
    Sample{"demo/record.txt", "曲 1.txt", "9:35791394|110", "utf-16:utf-16+"},
    Sample{"demo/demo.txt", "曲 1.txt", "9:35791394|110", "utf-16:utf-16+"},
    Sample{"demo/keys.frames", "曲 1.frames", "3:", ""},
    Sample{"demo/inputs.ltm", "曲 1.LTM", "4:", ""},
};

QString seedText(const char* seed)
{
    return shown(readFile(QString(SEEDS "/") + seed));
}

QStringList codesOf(const Outcome& outcome)
{
    QStringList codes;
    std::ranges::transform(outcome.problems, std::back_inserter(codes), &Diagnostic::code);
    return codes;
}

/// Makes the fixes of all problems that the clean file lacks, one at a time.
Outcome mended(const QString& path, const QStringList& cleanCodes)
{
    for (int round = 0; round < 100; ++round) {
        const Outcome outcome = readAnything(path);
        const auto problem = std::ranges::find_if(
            outcome.problems, [&](const Diagnostic& p) { return p.fix && !cleanCodes.contains(p.code); });
        if (problem == outcome.problems.end()) {
            break;
        }
        writeFile(path, applySplices(readFile(path), problem->fix.value_or(Fix()).splices));
    }
    return readAnything(path);
}

} // namespace

class OrdinaryFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void theLocaleThatWasAskedForIsInForce()
    {
        const QByteArray wanted = qgetenv("LC_ALL");
        QVERIFY(!wanted.startsWith("de") || std::setlocale(LC_TIME, nullptr) == wanted);
        QCOMPARE(theme::Sandbox().evaluateText("tonumber('1.5') + 1 .. tostring('a' < 'B')").value_or(""), "2.5false");
    }

    static void readsAsTheCleanFileOrSaysWhy_data()
    {
        QTest::addColumn<std::size_t>("index");
        QTest::addColumn<QString>("variant");
        for (std::size_t index = 0; const Sample& sample : samples) {
            const QString text = seedText(sample.seed);
            const QMap<QString, QByteArray> variants = variantsOf(text);
            for (const auto& [variant, bytes] : variants.asKeyValueRange()) {
                if (bytes != text.toUtf8()) {
                    QTest::addRow("%s %s", sample.seed, qPrintable(variant)) << index << variant;
                }
            }
            ++index;
        }
    }

    static void readsAsTheCleanFileOrSaysWhy()
    {
        QFETCH(const std::size_t, index);
        QFETCH(const QString, variant);
        const Sample& sample = samples.at(index);
        const ScratchFolder scratch;
        const QString folder = "ダンス pack/my song/";
        for (const char* picture : {"a 2x2.png", "_arrow 2x2.png", "Fonts/F [main] 4x4.png"}) {
            scratch.put(folder + picture);
        }
        scratch.put("ダンス pack/_fallback/metrics.ini", seedText("ini/theme.ini").toUtf8());
        const QString path = scratch.put(folder + sample.name, seedText(sample.seed).toUtf8());
        const Outcome clean = readAnything(path);
        QVERIFY2(clean.values.join(' ').contains(sample.value), qPrintable(clean.values.join(' ')));

        scratch.put(folder + sample.name, variantsOf(seedText(sample.seed)).value(variant));
        const Outcome outcome = readAnything(path);
        const QString report = QString(sample.reports)
                                   .section(QString(variant).remove(QRegularExpression("[lb]e$")) + ':', 1)
                                   .section(' ', 0, 0);
        if (report.isEmpty()) {
            QCOMPARE(outcome.values, clean.values);
            QCOMPARE(codesOf(outcome), codesOf(clean));
            return;
        }
        QVERIFY2(codesOf(outcome).contains(QString(report).remove('+')), qPrintable(codesOf(outcome).join(' ')));
        if (report.endsWith('+')) {
            const Outcome after = mended(path, codesOf(clean));
            QCOMPARE(after.values, clean.values);
            QCOMPARE(codesOf(after), codesOf(clean));
        }
    }

    static void smallLettersAreNoDwiSteps()
    {
        const ScratchFolder scratch;
        QCOMPARE(describe(readAnything(scratch.put("a.dwi", "#BPM:90;\n#SINGLE:BASIC:1:2a2;")).problems),
                 "unknown-note:2");
    }
};

} // namespace footwork

QTEST_GUILESS_MAIN(footwork::OrdinaryFilesTest)
#include "ordinary_files_test.moc"
