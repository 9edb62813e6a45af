#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace footwork {

class ManualView;

/// The pages of docs/, which are built into the program, with a list of them and a search.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "charts.md".
    void showPage(const QString& name);

private:
    void listPages();
    void markPage(const QUrl& source);
    void search();
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_pages;
    ManualView* m_view;
};

} // namespace footwork
