#pragma once

#include "editor/theme/choice_list.h"

#include <QWidget>

namespace footwork::theme {

/// The screen's choices in a row under the preview, while their form is open. The arrow keys step through them.
class ChoiceStrip : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceStrip(ChoiceList& choices);

    /// One for each choice, slid so that the current one is in view.
    std::vector<QRectF> cards() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ChoiceList& m_choices;
};

} // namespace footwork::theme
