#pragma once

#include <QWidget>

namespace footwork {

class CodeEditor;

/// The margin with line numbers and the arrows that fold groups.
class Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor& editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void wheelEvent(QWheelEvent* event) override;

private:
    CodeEditor* m_editor;
};

} // namespace footwork
