#pragma once

#include "editor/demo/demo_state.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace footwork::demo {

/// How the run ends, in a sentence, with a button for the edit that would make the demo fit it.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBar(DemoState& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    QString trialText() const;
    void offerLength(const QString& text, Frame length);

    DemoState& m_state;
    QLabel* m_text;
    QPushButton* m_offer;
    QPushButton* m_difference;
    Frame m_offeredLength;
    QColor m_colour;
};

} // namespace footwork::demo
