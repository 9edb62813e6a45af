#pragma once

#include "core/chart/edits/transaction.h"

namespace footwork {

enum class CueKind { Attack, Spellcard };

inline constexpr std::array cueKinds{CueKind::Attack, CueKind::Spellcard};

/// An attack or a NotITG spellcard.
struct Cue {
    /// Seconds of audio for an attack, and beats of the song for a spellcard.
    Range<double> span;
    /// An attack's modifiers, or a spellcard's name.
    QString text;
    int difficulty = 0;
    /// Red, green, blue and alpha, from 0 to 1.
    std::array<double, 4> colour{1, 1, 1, 1};

    friend bool operator==(const Cue&, const Cue&) = default;
};

/// The cues of an ATTACKS or SPELLCARDS tag, in file order. Edits respell only the values that they change.
class CueList {
public:
    CueList() = default;
    /// A chart's own attacks, if it has any, and otherwise the song's.
    CueList(const Song& song, ChartIndex chart, CueKind kind);

    std::size_t size() const { return m_entries.size(); }
    const Cue& operator[](std::size_t index) const { return m_entries.at(index).cue; }
    ChartIndex owner() const { return m_owner; }

    /// These two throw a Failure for a cue that the tag cannot hold. `add` returns the index that it got.
    std::size_t add(const Cue& cue);
    void replace(std::size_t index, const Cue& cue);
    void remove(std::size_t index);

    void store(Transaction& edit) const;

private:
    struct Entry {
        Cue cue;
        /// What lies between it and the entry before: a separator, and any text that is no cue.
        QString lead;
        QString text;
    };

    void readAttacks(const QString& value);
    void readSpellcards(const QString& value);
    void spellOutInherited();
    QString tagName() const { return m_kind == CueKind::Attack ? "ATTACKS" : "SPELLCARDS"; }

    CueKind m_kind = CueKind::Attack;
    ChartIndex m_owner;
    QString m_separator;
    std::vector<Entry> m_entries;
    QString m_rest;
};

} // namespace footwork
