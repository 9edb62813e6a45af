#pragma once

#include "editor/theme/theme_state.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace footwork::theme {

/// The value in force of the metric in focus, and where it comes from.
class MetricInspector : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button.
    MetricInspector(ThemeState& state, const QList<QAction*>& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    ThemeState& m_state;
    QLabel* m_name;
    QPlainTextEdit* m_value;
    QLabel* m_source;
};

} // namespace footwork::theme
