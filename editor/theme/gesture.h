#pragma once

#include "editor/theme/rehearsal.h"

namespace footwork::theme {

/// A change made in the picture or the timeline. Each update starts again from the text as it was, and the whole of
/// it is one step in the history.
class Gesture : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(ElementEdit&)>;

    Gesture(ThemeDocument& document, Rehearsal& rehearsal, Playhead& playhead);

    bool isActive() const { return m_start.has_value(); }
    /// False, after saying why, when what is shown is not what is written.
    bool begin(const QString& label);
    void update(const Change& change);
    void finish();
    void cancel();
    void once(const QString& label, const Change& change);

signals:
    void refused(const QString& why);

private:
    struct Start {
        QString label;
        std::shared_ptr<const Theme> theme;
        Element element;
        std::shared_ptr<const Take> take;
    };

    ThemeDocument& m_document;
    Rehearsal& m_rehearsal;
    Playhead& m_playhead;
    std::optional<Start> m_start;
};

} // namespace footwork::theme
