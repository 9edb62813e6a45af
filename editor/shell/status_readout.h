#pragma once

#include <QWidget>

namespace footwork {

/// A row of short texts that change on every frame. Unlike labels, they cause no new layout when they do.
class StatusReadout : public QWidget {
public:
    void setTexts(const QStringList& texts);
    QSize sizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList m_texts;
};

} // namespace footwork
