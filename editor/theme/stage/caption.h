#pragma once

#include "editor/theme/theme_state.h"

#include <QWidget>

namespace footwork::theme {

/// The line under the preview: what is shown, or what is wrong with it.
class Caption : public QWidget {
    Q_OBJECT

public:
    /// The actions choose what the element is shown as.
    Caption(const ThemeState& state, const QList<QAction*>& artActions);

    const QString& text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void describe(const SceneActor& actor);
    void describe(const Scene& scene);

    const ThemeState& m_state;
    QWidget* m_button;
    QString m_text;
    std::optional<Severity> m_severity;
};

} // namespace footwork::theme
