#include "editor/chart/panels/tag_form.h"

#include "core/chart/difficulty.h"
#include "core/chart/edits/tag_edits.h"
#include "editor/chart/song_folder.h"

namespace footwork {
namespace {

/// More than any real file has; the rest stay in the file, and can be set by name.
constexpr qsizetype mostOtherTags = 100;

/// A line edit lays out all of its text, so a very long value is shown in part, and cannot be typed into.
std::function<QString()> shownIn(ValueField* field, std::function<QString()> value)
{
    return [field, read = std::move(value)] {
        constexpr qsizetype longestEdited = 20'000;
        constexpr qsizetype shownOfLonger = 200;
        const QString text = read();
        field->focusProxy()->setEnabled(text.size() <= longestEdited);
        return text.size() <= longestEdited ? text : text.first(shownOfLonger) + "…";
    };
}

QStringList choicesFor(TagType type)
{
    QStringList choices;
    if (type == TagType::StepsType) {
        std::ranges::transform(stepsTypes(), std::back_inserter(choices), &StepsType::name);
    } else if (type == TagType::Difficulty) {
        choices = difficultyNames();
    } else if (type == TagType::Selectable) {
        choices = {"YES", "NO"};
    }
    return choices;
}

} // namespace

TagForm::TagForm(ChartDocument& document, TagLevel level) : m_document(document), m_level(level)
{
    setObjectName(level == TagLevel::Song ? "songTags" : "chartTags");
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Tags)) {
            refresh();
        }
    });
}

QString TagForm::shape() const
{
    return hasOwner() ? m_document.suffix() + otherTags().join(':') : QString();
}

void TagForm::build()
{
    if (!hasOwner()) {
        addHint(tr("Choose a chart in the Charts panel to see its properties."));
        return;
    }
    for (const TagInfo& info : knownTags(m_level)) {
        addKnownTag(info);
    }
    addHeading(tr("Other tags"));
    for (const QString& name : otherTags()) {
        addOtherTag(name);
    }
    addNewTagRow();
}

QStringList TagForm::otherTags() const
{
    QStringList names;
    for (const Tag& tag : m_document.song().tagsOf(owner())) {
        if (!findTagInfo(tag.name, m_level) && names.size() < mostOtherTags) {
            names += tag.name;
        }
    }
    return names;
}

void TagForm::addKnownTag(const TagInfo& info)
{
    const QStringList choices = choicesFor(info.type);
    const auto value = [this, &info] {
        const Song& song = m_document.song();
        const ChartIndex chart = owner();
        return chart && info.type == TagType::Difficulty ? difficultyOf(song.charts[*chart], song.format())
                                                         : song.tagsOf(chart).value(info.name);
    };
    auto* input =
        new ValueField(info.label, choices.isEmpty() ? ValueField::Kind::Line : ValueField::Kind::Choice, choices);
    ValueField* field = addField(info.label, input, shownIn(input, value),
                                 [this, &info](const QString& text) { set(info.name, text); });
    field->setObjectName(info.name);
    field->setToolTip(QString("#%1\n%2").arg(info.name, info.help));
    if (!info.inSm && m_document.song().format() == Format::Sm) {
        field->setPlaceholder(tr("needs an .ssc"));
    }
    if (info.type == TagType::Time) {
        field->addUnit(tr("s"));
    }
    if (info.isPath()) {
        const QString filter =
            QMap<TagType, QString>{{TagType::AudioFile, audioFilter()}, {TagType::ImageFile, pictureFilter()}}.value(
                info.type);
        field->addPicker("folder", tr("Choose a file"),
                         [this, filter](const QString&) { return chooseSongFile(this, m_document, filter); });
    }
}

void TagForm::addOtherTag(const QString& name)
{
    const auto value = [this, name] { return m_document.song().tagsOf(owner()).value(name); };
    auto* field = new ValueField(name);
    addField(name, field, shownIn(field, value), [this, name](const QString& text) { set(name, text); });
    if (name != "VERSION") {
        field->addPicker("delete", tr("Remove the tag"), [this, name](const QString&) {
            m_document.edit({tr("Remove #%1").arg(name)},
                            [name, chart = owner()](Transaction& edit) { removeTag(edit, chart, name); });
            return QString();
        });
    }
}

void TagForm::addNewTagRow()
{
    const auto add = [this](const QString& text) {
        const auto [name, value] = splitTypedTag(text);
        set(name, value);
    };
    addField(
        tr("Set a tag"), new ValueField("newTag"), [] { return QString(); }, add)
        ->setPlaceholder(tr("NAME:value"));
    addHint(tr("Any tag, such as BPMS:0=150,64=75. Those that the game does not know are kept in the file."));
}

void TagForm::set(const QString& name, const QString& value)
{
    m_document.edit({tr("Set #%1").arg(name.toUpper().remove('#'))},
                    [=, chart = owner()](Transaction& edit) { setTag(edit, chart, name, value); });
}

} // namespace footwork
