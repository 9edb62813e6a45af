#include "editor/shell/notice_bar.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/shell/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace footwork {
namespace {

class NoticeRow : public QWidget {
public:
    explicit NoticeRow(Severity severity) : m_severity(severity) {}

    Severity severity() const { return m_severity; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QColor colour = severityColour(m_severity);
        painter.fillRect(rect(), mixed(palette().window().color(), colour, 0.16F));
        painter.fillRect(0, 0, 3, height(), colour);
    }

private:
    Severity m_severity;
};

/// Leaves the newest notice and the gravest other in view, and a button for the rest. Progress is always in view.
void fold(const NoticeBar& bar, bool showsAll = false)
{
    QList<NoticeRow*> rows;
    for (QObject* child : bar.children()) {
        if (auto* row = dynamic_cast<NoticeRow*>(child);
            row && !row->objectName().isEmpty() && !row->findChild<QProgressBar*>()) {
            rows.prepend(row);
        }
    }
    if (rows.size() > 1) {
        std::ranges::stable_sort(rows.begin() + 1, rows.end(), {}, &NoticeRow::severity);
    }
    const qsizetype shown = showsAll ? rows.size() : 2;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        auto* more = rows[index]->findChild<QToolButton*>("more");
        more->setText(NoticeBar::tr("%n More", "notices", static_cast<int>(rows.size() - shown)));
        more->setVisible(index == 0 && rows.size() > shown);
        rows[index]->setVisible(index < shown);
    }
}

} // namespace

NoticeBar::NoticeBar()
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(1);
}

void NoticeBar::post(const Notice& notice)
{
    addRow(notice, nullptr);
    fold(*this);
}

void NoticeBar::mention(const QString& id, const QString& text, Severity severity)
{
    post({.id = id, .severity = severity, .text = text, .isPassing = true});
}

void NoticeBar::track(const QString& id, const QString& text, const std::weak_ptr<Progress>& progress)
{
    const auto cancel = [progress] {
        if (const auto live = progress.lock()) {
            live->cancel();
        }
    };
    auto* bar = new QProgressBar;
    bar->setAccessibleName(text);
    QWidget* row = addRow({id, Severity::Note, text, {{tr("Cancel"), cancel}}}, bar);
    row->hide();
    auto* poll = new QTimer(row);
    connect(poll, &QTimer::timeout, row, [row, bar, progress] {
        const auto live = progress.lock();
        if (live && !live->isCancelled() && !row->objectName().isEmpty()) {
            bar->setValue(qRound(live->fraction() * bar->maximum()));
            row->show();
        } else {
            row->deleteLater();
        }
    });
    poll->start(std::chrono::milliseconds(200));
}

QWidget* NoticeBar::addRow(const Notice& notice, QWidget* extra)
{
    withdraw(notice.id);
    auto* row = new NoticeRow(notice.severity);
    row->setObjectName(notice.id);
    auto* parts = new QHBoxLayout(row);
    parts->setContentsMargins(spacing::medium + spacing::small, spacing::small, spacing::small, spacing::small);
    parts->setSpacing(spacing::medium);

    auto* symbol = new QLabel;
    symbol->setPixmap(severityIcon(notice.severity).pixmap(QSize(16, 16), devicePixelRatioF()));
    parts->addWidget(symbol);
    QLabel* text = plainLabel(notice.text);
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    parts->addWidget(text, 1);
    if (extra) {
        parts->addWidget(extra);
    }
    for (const Notice::Offer& offer : notice.offers) {
        auto* button = new QPushButton(offer.text);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, offer.accept);
        parts->addWidget(button);
    }
    const auto dismiss = [this, id = notice.id] { withdraw(id); };
    QToolButton* close = iconButton("close", tr("Dismiss"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, dismiss);
    parts->addWidget(close);
    auto* more = new QToolButton;
    more->setObjectName("more");
    more->setAutoRaise(true);
    connect(more, &QToolButton::clicked, this, [this] { fold(*this, true); });
    parts->insertWidget(parts->count() - 1, more);
    more->hide();
    layout()->addWidget(row);
    if (notice.isPassing) {
        QTimer::singleShot(std::chrono::seconds(8), row, dismiss);
    }
    return row;
}

void NoticeBar::withdraw(const QString& id)
{
    if (auto* row = findChild<QWidget*>(id, Qt::FindDirectChildrenOnly)) {
        // One of its buttons may be in mid-click.
        row->setObjectName({});
        row->hide();
        row->deleteLater();
        fold(*this);
    }
}

} // namespace footwork
