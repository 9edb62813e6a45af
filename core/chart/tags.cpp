#include "core/chart/tags.h"

#include "core/text/text.h"

#include <algorithm>

namespace footwork {
namespace {

using enum TagType;

std::vector<TagInfo> describeSongTags()
{
    const QString latin = Text::tr("In Latin letters, for players who choose them.");
    return {
        {"TITLE", TrimmedText, true, Text::tr("Title"), Text::tr("Without one the game shows the folder’s name.")},
        {"SUBTITLE", TrimmedText, true, Text::tr("Subtitle"), Text::tr("Shown under the title.")},
        {"ARTIST", TrimmedText, true, Text::tr("Artist"), Text::tr("Who made the music.")},
        {"MUSIC", AudioFile, true, Text::tr("Music"), Text::tr("The audio file, from the song’s folder.")},
        {"GENRE", Plain, true, Text::tr("Genre"), Text::tr("Used for sorting songs.")},
        {"CREDIT", Plain, true, Text::tr("Credit"), Text::tr("Who made the simfile.")},
        {"BANNER", ImageFile, true, Text::tr("Banner"), Text::tr("The picture in the song list.")},
        {"BACKGROUND", ImageFile, true, Text::tr("Background"), Text::tr("The picture behind the notes.")},
        {"SAMPLESTART", Time, true, Text::tr("Preview start"),
         Text::tr("Where the song list’s excerpt starts, in seconds.")},
        {"SAMPLELENGTH", Time, true, Text::tr("Preview length"), Text::tr("In seconds; 12 when left empty.")},
        {"DISPLAYBPM", DisplayBpm, true, Text::tr("Display BPM"),
         Text::tr("150, a range such as 100:200, or * to hide it.")},
        {"SELECTABLE", Selectable, true, Text::tr("Selectable"), Text::tr("NO hides the song.")},
        {"TITLETRANSLIT", Plain, true, Text::tr("Latin title"), latin},
        {"SUBTITLETRANSLIT", Plain, true, Text::tr("Latin subtitle"), latin},
        {"ARTISTTRANSLIT", Plain, true, Text::tr("Latin artist"), latin},
        {"ORIGIN", Plain, false, Text::tr("Origin"), Text::tr("Where the song comes from.")},
        {"CDTITLE", ImageFile, true, Text::tr("CD title"), Text::tr("The author’s small logo.")},
        {"JACKET", ImageFile, false, Text::tr("Jacket"), Text::tr("A square cover picture.")},
        {"CDIMAGE", ImageFile, false, Text::tr("CD image"), Text::tr("A picture of a disc.")},
        {"DISCIMAGE", ImageFile, false, Text::tr("Disc image"), Text::tr("A wide picture for pump themes.")},
        {"PREVIEW", AudioFile, false, Text::tr("Preview sound"),
         Text::tr("Played in the song list in place of the excerpt.")},
        {"PREVIEWVID", OtherFile, false, Text::tr("Preview movie"),
         Text::tr("Played in the song list by some themes.")},
        {"LYRICSPATH", OtherFile, true, Text::tr("Lyrics"), Text::tr("An .lrc file.")},
        {"LASTSECONDHINT", Time, false, Text::tr("Last second"),
         Text::tr("The song lasts at least until this second.")},
        {"KEYSOUNDS", Plain, true, Text::tr("Keysounds"), Text::tr("Sound files between commas, numbered from 0.")},
        {"INSTRUMENTTRACK", Plain, true, Text::tr("Instruments"), Text::tr("Guitar=file,Rhythm=file,Bass=file")},
        {"ATTACKS", Fields, true, Text::tr("Attacks"), Text::tr("TIME=s:LEN=s:MODS=text, repeated.")},
    };
}

std::vector<TagInfo> describeChartTags()
{
    return {
        {"STEPSTYPE", StepsType, true, Text::tr("Type"), Text::tr("The game and style.")},
        {"DIFFICULTY", Difficulty, true, Text::tr("Difficulty"), Text::tr("The slot in the song list.")},
        {"METER", Meter, true, Text::tr("Meter"), Text::tr("The rating, from 1.")},
        {"DESCRIPTION", TrimmedText, true, Text::tr("Description"),
         Text::tr("In an .sm it also serves as credit and name.")},
        {"CHARTNAME", TrimmedText, false, Text::tr("Name"), Text::tr("Tells edits apart.")},
        {"CREDIT", Plain, false, Text::tr("Credit"), Text::tr("Who stepped this chart.")},
        {"CHARTSTYLE", Plain, false, Text::tr("Style"), Text::tr("Such as Pad or Keyboard.")},
        {"DISPLAYBPM", DisplayBpm, false, Text::tr("Display BPM"), Text::tr("Replaces the song’s for this chart.")},
        {"MUSIC", AudioFile, false, Text::tr("Music"), Text::tr("Replaces the song’s for this chart.")},
        {"ATTACKS", Fields, false, Text::tr("Attacks"), Text::tr("Replace the song’s for this chart.")},
        {"RADARVALUES", Plain, true, Text::tr("Radar values"),
         Text::tr("The game works these out again when it loads.")},
    };
}

} // namespace

const Tag* Tags::find(const QString& name) const
{
    const auto found = m_tags.find({name});
    return found == m_tags.end() ? nullptr : &*found;
}

QString Tags::value(const QString& name) const
{
    const Tag* tag = find(name);
    return tag ? tag->value : QString();
}

void Tags::set(Tag tag)
{
    auto place = m_tags.lower_bound(tag);
    if (place != m_tags.end() && place->name == tag.name) {
        place = m_tags.erase(place);
    }
    m_tags.insert(place, std::move(tag));
}

void Tags::remove(const QString& name)
{
    m_tags.erase({name});
}

std::span<const TagInfo> knownTags(TagLevel level)
{
    static const std::vector<TagInfo> song = describeSongTags();
    static const std::vector<TagInfo> chart = describeChartTags();
    return level == TagLevel::Song ? song : chart;
}

const TagInfo* findTagInfo(const QString& name, TagLevel level)
{
    const auto tags = knownTags(level);
    const auto found = std::ranges::find(tags, name, &TagInfo::name);
    return found == tags.end() ? nullptr : &*found;
}

bool isValidTagName(const QString& name)
{
    return !name.isEmpty() && std::ranges::all_of(name, [](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || c == '_' || c == '-');
    });
}

} // namespace footwork
