#pragma once

#include "editor/theme/code/code_types.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace footwork {

class CodeEditor;

/// Finds and replaces plain text in its editor.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodeEditor& editor);

    void open(bool withReplace);
    void dismiss();
    void findNext();
    void findPrevious();
    /// Empty while the bar is closed.
    QString wanted() const;
    Qt::CaseSensitivity sensitivity() const;
    void updateCount();

signals:
    /// The bar's height, or what it looks for.
    void changed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<TextRange> matches() const;
    void showCount(const std::vector<TextRange>& all);
    void selectFirstFrom(qsizetype position);
    void replaceOne();
    void replaceAll();

    CodeEditor* m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QLabel* m_count;
    QWidget* m_replaceButtons;
};

} // namespace footwork
