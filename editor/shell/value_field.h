#pragma once

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace footwork {

/// Edits one value as text, and hands it over when the user is done: on Enter, on leaving, or on choosing.
class ValueField : public QWidget {
    Q_OBJECT

public:
    enum class Kind {
        Line,
        Suggestions, ///< A line with a list to pick from.
        Choice,
        Flag, ///< "1" or "0".
    };

    /// `name` is for screen readers, and is the field's object name.
    ValueField(const QString& name, Kind kind = Kind::Line, const QStringList& choices = {});

    void setText(const QString& text);
    void setPlaceholder(const QString& text);
    void addUnit(const QString& unit);
    /// A button that asks for a value. `pick` gets the present one, and returns nothing when the user gives up.
    void addPicker(const QString& iconName, const QString& tip, std::function<QString(const QString&)> pick);

signals:
    void committed(const QString& text);
    /// Enter or Escape was pressed, or a choice made: the keyboard can go back to where it came from.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit(const QString& text);

    QString m_text;
    QLineEdit* m_line = nullptr;
    QComboBox* m_list = nullptr;
    QCheckBox* m_flag = nullptr;
};

} // namespace footwork
