#include "tests/docs/references.h"

#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"
#include "core/demo/demo_text.h"
#include "core/demo/edits/object_settings.h"
#include "editor/cli/all_commands.h"
#include "editor/cli/descriptions.h"
#include "editor/shell/keys/key_map.h"
#include "editor/shell/keys/presets.h"
#include "editor/shell/samples.h"
#include "tests/support/test_window.h"

#include <QDir>

namespace footwork {
namespace {

constexpr QLatin1String blockEnd("<!-- end -->");

QString blockStart(const QString& name)
{
    return "<!-- begin " + name + " -->";
}

QString code(const QString& text)
{
    return text.contains('`') ? "`` " + text + " ``" : '`' + text + '`';
}

QString table(const QStringList& headings, QList<QStringList> rows)
{
    QString text = "| " + headings.join(" | ") + " |\n" + QString("|---").repeated(headings.size()) + "|\n";
    for (QStringList& row : rows) {
        text += "| " + row.replaceInStrings("|", "\\|").join(" | ") + " |\n";
    }
    return text;
}

QList<QStringList> fieldRows(SegmentKind kind)
{
    const KindInfo& info = infoOf(kind);
    QList<QStringList> rows;
    for (std::size_t index = 0; const FieldInfo& field : info.fields) {
        const QString standard = fieldText(info.standard, kind, index++);
        QStringList choices;
        for (const QString& choice : field.choices) {
            choices +=
                field.type == FieldType::Choice ? QString("%1 for %2").arg(choices.size()).arg(choice) : code(choice);
        }
        const QString lead = field.type == FieldType::Choice ? " Written as " : " Known names: ";
        rows += QStringList{rows.isEmpty() ? info.name : QString(),
                            field.unit.isEmpty() ? field.name : field.name + " (" + field.unit + ')',
                            standard.isEmpty() ? standard : code(standard),
                            choices.isEmpty() ? field.help : field.help + lead + choices.join(", ") + '.'};
    }
    return rows;
}

QString describe(const Command& command)
{
    const QString name = command.group + ' ' + command.name;
    const QStringList usage = QStringList{"footwork-cli", name} + command.arguments;
    QList<QStringList> rows;
    for (const QCommandLineOption& option : command.options) {
        rows += QStringList{code((spellingOf(option) + ' ' + option.valueName()).trimmed()), option.description()};
    }
    return "### " + name + "\n\n" + code(usage.join(' ')) + "\n\n" + command.summary + "\n\n" +
           (rows.isEmpty() ? QString() : table({"Option", "Effect"}, rows) + '\n') + "    footwork-cli " + name + ' ' +
           command.example + '\n';
}

QString keysOf(const BoundCommand& command)
{
    QStringList keys;
    for (const QKeySequence& key : command.action->shortcuts()) {
        keys += code(key.toString());
    }
    return keys.join(", ");
}

/// Those of the document in front that belong to the scope, and then what each other preset changes.
Block keyBlock(TestWindow& test, const QString& scope)
{
    const auto keysIn = [&](const KeyPreset& preset) {
        chooseKeyPreset(test.settings(), preset.id);
        QList<QStringList> rows;
        for (const BoundCommand& command : test.window().findChild<KeyMap*>()->commands()) {
            if (command.id.startsWith(scope + '/')) {
                rows += QStringList{QString(command.name).remove("…"), keysOf(command)};
            }
        }
        return rows;
    };
    const QList<QStringList> own = keysIn(keyPresets().front());
    QList<QStringList> withKeys = own;
    withKeys.removeIf([](const QStringList& row) { return row.back().isEmpty(); });
    QString text = table({"Command", "Keys"}, withKeys);
    for (const KeyPreset& preset : keyPresets()) {
        QList<QStringList> changed = keysIn(preset);
        changed.removeIf([&](const QStringList& row) { return own.contains(row); });
        for (QStringList& row : changed) {
            row.back() = row.back().isEmpty() ? "none" : row.back();
        }
        text += changed.isEmpty() ? QString() : '\n' + table({"In the " + preset.name + " preset", "Keys"}, changed);
    }
    return {scope, text};
}

} // namespace

QString withBlocks(QString page, const std::vector<Block>& blocks)
{
    static const QRegularExpression start("<!-- begin (.*) -->");
    static const QRegularExpression nextPart(R"(<!-- begin |^## |\z)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : start.globalMatch(page)) {
        if (std::ranges::count(blocks, match.captured(1), &Block::name) == 0) {
            throw Failure("stale", "The code has nothing for " + match.captured() + ", so remove it and its notes.");
        }
    }
    qsizetype place = 0;
    for (const Block& block : blocks) {
        const QString whole = blockStart(block.name) + "\n\n" + block.text + '\n' + blockEnd;
        if (const qsizetype from = page.indexOf(blockStart(block.name)); from >= 0) {
            page.replace(from, page.indexOf(blockEnd, from) + blockEnd.size() - from, whole);
        } else {
            place = page.indexOf(nextPart, place);
            page.insert(place, place == page.size() ? '\n' + whole + '\n' : whole + "\n\n");
        }
        place = page.indexOf(whole) + whole.size();
    }
    return page;
}

std::vector<Block> segmentBlocks()
{
    QList<QStringList> overview;
    QList<QStringList> fields;
    for (const SegmentKind kind : allKinds) {
        const KindInfo& info = infoOf(kind);
        overview += QStringList{info.name, code(QString("#") + info.tag), info.inSm ? ".sm, .ssc" : ".ssc", info.help};
        // The layers of backgrounds have the same fields.
        if (kind <= SegmentKind::Background) {
            fields += fieldRows(kind);
        }
    }
    return {{"kinds", table({"Kind", "Tag", "In", "Effect"}, overview)},
            {"fields", table({"Kind", "Field", "Default", "Meaning"}, fields)}};
}

std::vector<Block> demoStringBlocks()
{
    using namespace demo;
    const auto bit = [](Key key, const QString& meaning) {
        return QStringList{QString::number(static_cast<int>(key)), meaning};
    };
    const QString keys = table({"Value", "Meaning"}, {bit(Key::Left, "Left is down"), bit(Key::Right, "Right is down"),
                                                      bit(Key::Jump, "Jump is down, which prolongs a jump"),
                                                      bit(Key::Trigger, "The trigger, which starts a jump")});

    const Input right = Input().with(Key::Right);
    const Input jumping = right.with(Key::Jump);
    const Inputs inputs{right, right, jumping.following(right), jumping, jumping, right, {}, Input().with(Key::Left)};
    const QString example =
        QString(
            "For example, run right for two frames, jump for three, run for one more, wait for one, and press left. "
            "The first\nseven frames are %1 in hexadecimal, and the string is:\n\n    %2\n")
            .arg(QString::number(wordOf(inputs, 0), 16).rightJustified(framesPerWord, '0').toUpper(),
                 QString::fromStdString(writeDemo(inputs)));

    QList<QStringList> objects;
    for (int number = 0; number <= static_cast<int>(ObjectType::Mine); ++number) {
        Placement object{static_cast<ObjectType>(number)};
        // With no weapon or lock, an object has the name of its whole type.
        object.values.fill(std::numeric_limits<double>::quiet_NaN());
        objects += QStringList{QString::number(number), nameOf(object), QString::number(valueCountOf(object.type))};
    }
    return {{"keys", keys}, {"example", example}, {"objects", table({"Type", "Object", "Values"}, objects)}};
}

std::vector<Block> commandBlocks()
{
    std::vector<Block> blocks;
    for (const Command& command : allCommands({}, {})) {
        blocks.push_back({command.group + ' ' + command.name, describe(command)});
    }
    return blocks;
}

std::vector<Block> keyBlocks()
{
    TestWindow test;
    test.command("file.sample");
    std::vector<Block> blocks{keyBlock(test, "window"), keyBlock(test, "chart")};
    test.window().open(QFileInfo(sampleFolder("first-steps", test.path("data"))).path());
    blocks.push_back(keyBlock(test, "pack"));
    test.command("file.sampleTheme");
    blocks.push_back(keyBlock(test, "theme"));
    test.command("file.sampleLevels");
    blocks.push_back(keyBlock(test, "demo"));
    return blocks;
}

} // namespace footwork
