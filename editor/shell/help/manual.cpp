#include "editor/shell/help/manual.h"

#include "core/text/files.h"
#include "editor/shell/actions.h"
#include "editor/shell/empty_hint.h"
#include "editor/shell/help/manual_view.h"
#include "editor/shell/widgets.h"

#include <QGridLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QResource>
#include <QToolButton>

namespace footwork {
namespace {

constexpr const char* folder = ":/manual/docs/";
constexpr int nameRole = Qt::UserRole;

struct Section {
    QString heading;
    QStringList pages;
};

/// The rows of the README's table of the manual, and then the pages that it leaves out.
std::vector<Section> contents()
{
    static const QRegularExpression link(R"(\(docs/([\w-]+\.md)\))");
    const QString table = QString::fromUtf8(QResource("/manual/README.md").uncompressedData()).section("## Manual", 1);
    QStringList unlisted = QDir(folder).entryList({"*.md"});
    std::vector<Section> sections;
    for (const QString& row : table.split('\n')) {
        sections.push_back({row.section('|', 1, 1).trimmed(), {}});
        for (const QRegularExpressionMatch& match : link.globalMatch(row)) {
            if (unlisted.removeOne(match.captured(1))) {
                sections.back().pages += match.captured(1);
            }
        }
    }
    sections.push_back({{}, unlisted});
    return sections;
}

void addHeading(QListWidget& list, const QString& text)
{
    auto* heading = new QListWidgetItem(text, &list);
    QFont bold = list.font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::NoItemFlags);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    heading->setSizeHint({0, list.fontMetrics().height() + spacing::large});
}

} // namespace

Manual::Manual(QWidget* parent)
    : QDialog(parent, Qt::Window),
      m_search(searchField(tr("Search the manual (in English)"))),
      m_pages(new WithEmptyHint<QListWidget>(tr("No page has those words."))),
      m_view(new ManualView)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Footwork Manual"));
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setWordWrap(true);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setAccessibleName(windowTitle());

    auto* steps = new QHBoxLayout;
    const auto addStep = [&](const ActionSpec& spec, void (QTextBrowser::*go)(), void (QTextBrowser::*can)(bool)) {
        QAction* action = makeAction(this, spec, [this, go] { (m_view->*go)(); });
        action->setEnabled(false);
        connect(m_view, can, action, &QAction::setEnabled);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        steps->addWidget(button);
    };
    addStep({"manual.back", tr("Back"), "Alt+Left"}, &QTextBrowser::backward, &QTextBrowser::backwardAvailable);
    addStep({"manual.forward", tr("Forward"), "Alt+Right"}, &QTextBrowser::forward, &QTextBrowser::forwardAvailable);
    steps->addStretch();
    addAction(
        makeAction(this, {"manual.search", {}, "Ctrl+F"}, [this] { m_search->setFocus(Qt::ShortcutFocusReason); }));

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_search, 0, 0);
    grid->addLayout(steps, 0, 1);
    grid->addWidget(m_pages, 1, 0);
    grid->addWidget(m_view, 1, 1);
    grid->setColumnStretch(1, 1);

    connect(m_search, &QLineEdit::textChanged, this, &Manual::search);
    connect(m_search, &QLineEdit::returnPressed, this, &Manual::findNext);
    connect(m_view, &QTextBrowser::sourceChanged, this, &Manual::markPage);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (page) {
            showPage(page->data(nameRole).toString());
            findNext();
        }
    });
    listPages();
    resize(1120, 680);
    m_view->setFocus();
}

void Manual::showPage(const QString& name)
{
    m_view->setSource(QUrl(QString("qrc") + folder + name));
}

void Manual::listPages()
{
    const QSignalBlocker quiet(m_pages);
    m_pages->clear();
    const QString words = m_search->text().trimmed();
    for (const Section& section : contents()) {
        if (words.isEmpty() && !section.pages.isEmpty()) {
            addHeading(*m_pages, section.heading);
        }
        for (const QString& name : section.pages) {
            if (const QString text = QString::fromStdString(readFile(folder + name));
                text.contains(words, Qt::CaseInsensitive)) {
                auto* page = new QListWidgetItem(text.section('\n', 0, 0).section(' ', 1).trimmed(), m_pages);
                page->setData(nameRole, name);
            }
        }
    }
}

void Manual::markPage(const QUrl& source)
{
    const QSignalBlocker quiet(m_pages);
    const QModelIndexList found =
        m_pages->model()->match(m_pages->model()->index(0, 0), nameRole, source.fileName(), 1, Qt::MatchExactly);
    m_pages->setCurrentIndex(found.value(0));
}

void Manual::search()
{
    listPages();
    markPage(m_view->source());
    if (m_pages->currentItem()) {
        m_view->moveCursor(QTextCursor::Start);
        findNext();
    } else {
        m_pages->setCurrentRow(0);
    }
}

/// After the last on the page comes the first.
void Manual::findNext()
{
    if (const QString words = m_search->text().trimmed(); !words.isEmpty() && !m_view->find(words)) {
        m_view->moveCursor(QTextCursor::Start);
        m_view->find(words);
    }
}

} // namespace footwork
