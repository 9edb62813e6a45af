#pragma once

#include "editor/shell/value_field.h"

#include <QScrollArea>

class QFormLayout;

namespace footwork {

/// A scrolling form that is built only when it can be seen, and again only when its rows change.
class FormPanel : public QScrollArea {
    Q_OBJECT

public:
    FormPanel();

signals:
    /// The keyboard can go back to the timeline.
    void finished();

protected:
    /// Brings the form up to date now, or when it is next shown.
    void refresh();

    /// Differs whenever the rows must.
    virtual QString shape() const = 0;
    virtual void build() = 0;

    /// Adds a row that shows `value` and hands what is typed to `commit`.
    ValueField* addField(const QString& label, ValueField* field, std::function<QString()> value,
                         std::function<void(const QString&)> commit);
    void addHeading(const QString& text);
    void addHint(std::function<QString()> text);
    void addHint(const QString& text);
    /// For a widget that is added to `form` directly.
    void addUpdate(std::function<void()> update) { m_updates.push_back(std::move(update)); }
    QFormLayout& form() { return *m_form; }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void refreshNow();

    QFormLayout* m_form = nullptr;
    std::vector<std::function<void()>> m_updates;
    std::optional<QString> m_shape;
    bool m_isStale = true;
};

} // namespace footwork
