#pragma once

#include "core/theme/edits/element_edits.h"
#include "editor/theme/element_art.h"
#include "editor/theme/focus.h"
#include "editor/theme/playhead.h"

namespace footwork::theme {

/// The element in focus, its art, and a take of its commands that keeps up with the text.
class Rehearsal : public QObject {
    Q_OBJECT

public:
    Rehearsal(ThemeDocument& document, Focus& focus, Playhead& playhead, Settings& settings, ThemeMemory& memory);

    /// Null when the focus is on no element. So is the take.
    const Element* element() const { return m_element ? &*m_element : nullptr; }
    QString label() const;
    const std::shared_ptr<const Take>& take() const { return m_take; }
    /// Why the take is still that of an earlier text; empty when it is not.
    const QString& holdReason() const { return m_holdReason; }
    /// Its picture is null while it loads.
    const ElementArt& art() const { return m_art; }
    QSizeF screen() const { return m_screen; }
    /// As it is drawn. There must be a take.
    Pose poseAt(Seconds time) const;

    const std::vector<std::string>& commands() const { return m_commands; }
    void play(std::vector<std::string> commands);
    ArtChoice artChoice() const;
    void chooseArt(const ArtChoice& choice);

signals:
    void changed();

private:
    void followFocus();
    void followText(ThemeDocument::Cause cause);
    std::optional<Element> findElement() const;
    void loadArt();
    void record(bool mayHold);
    const Complaint* newFault(const Take& take) const;

    ThemeDocument& m_document;
    Focus& m_focus;
    Playhead& m_playhead;
    Settings& m_settings;
    ThemeMemory& m_memory;
    std::optional<Element> m_element;
    std::vector<std::string> m_commands;
    std::shared_ptr<const Take> m_take;
    QString m_holdReason;
    QSizeF m_screen{640, 480};
    ElementArt m_art;
    QFutureWatcher<ElementArt> m_loading;
    bool m_isArtOutdated = false; ///< What is loading is no longer wanted.
};

} // namespace footwork::theme
