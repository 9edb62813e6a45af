#pragma once

#include "editor/shell/appearance.h"

#include <QPainter>

namespace footwork {

/// An item view that says what to do next while it has no rows.
template <class View>
class WithEmptyHint : public View {
public:
    explicit WithEmptyHint(QString hint) : m_hint(std::move(hint)) { View::setFrameShape(View::NoFrame); }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        View::paintEvent(event);
        if (!View::model() || View::model()->rowCount() == 0) {
            QPainter painter(View::viewport());
            painter.setPen(View::palette().placeholderText().color());
            const QRect area = View::viewport()->rect().adjusted(spacing::large, 0, -spacing::large, 0);
            painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, m_hint);
        }
    }

private:
    QString m_hint;
};

} // namespace footwork
