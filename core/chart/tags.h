#pragma once

#include <QString>

#include <set>
#include <span>

namespace footwork {

struct Tag {
    QString name; ///< In upper case.
    QString value;
    /// Whether a `:` in the value separates fields, as in DISPLAYBPM. Otherwise it is text, and is escaped.
    bool hasFields = false;

    friend bool operator==(const Tag& a, const Tag& b) { return a.name == b.name && a.value == b.value; }
};

/// The tags of a song or chart other than its timing and notes, each name once.
class Tags {
public:
    const Tag* find(const QString& name) const;
    QString value(const QString& name) const;
    void set(Tag tag);
    void remove(const QString& name);

    auto begin() const { return m_tags.begin(); }
    auto end() const { return m_tags.end(); }

    friend bool operator==(const Tags&, const Tags&) = default;

private:
    struct ByName {
        bool operator()(const Tag& a, const Tag& b) const { return a.name < b.name; }
    };
    std::set<Tag, ByName> m_tags;
};

enum class TagType {
    Plain,
    TrimmedText,
    Fields,
    AudioFile,
    ImageFile,
    OtherFile,
    Time, ///< In seconds.
    DisplayBpm,
    Selectable,
    StepsType,
    Difficulty,
    Meter,
};

struct TagInfo {
    QString name;
    TagType type;
    bool inSm;
    QString label;
    QString help;

    bool hasFields() const { return type == TagType::Fields || type == TagType::DisplayBpm; }
    bool isPath() const
    {
        return type == TagType::AudioFile || type == TagType::ImageFile || type == TagType::OtherFile;
    }
    bool isNumber() const { return type == TagType::Time || type == TagType::DisplayBpm; }
    bool isTrimmed() const { return type == TagType::TrimmedText; }
};

enum class TagLevel { Song, Chart };

/// The tags that the game reads, in the order that an author fills them in.
std::span<const TagInfo> knownTags(TagLevel level);
const TagInfo* findTagInfo(const QString& name, TagLevel level);

/// Letters, digits, `_` and `-`, so that it needs no escaping and has one upper case.
bool isValidTagName(const QString& name);

} // namespace footwork
