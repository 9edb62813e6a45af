#pragma once

#include <QString>

class QAbstractItemView;
class QAction;
class QLineEdit;
class QResizeEvent;
class QToolButton;

// Controls that are set up alike in every workspace.
namespace footwork {

/// One of resources/icons, with no text but its tool tip.
QToolButton* iconButton(const QString& iconName, const QString& tip);

/// Shows the action's icon without a frame.
QToolButton* flatButtonFor(QAction* action);

/// Shows the prompt while it is empty, and a button to empty it while it is not.
QLineEdit* searchField(const QString& prompt);

/// While nothing is typed in the field, Undo and Redo are the document's.
void shareUndoKeys(QLineEdit& field);

/// Makes Down in the field go to the list that it searches.
void leadDown(QLineEdit& field, QAbstractItemView& list);

/// An item view that keeps its current row in sight when another panel takes some of its room.
template <class View>
class KeepingCurrentInView : public View {
public:
    using View::View;

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        View::resizeEvent(event);
        View::scrollTo(View::currentIndex());
    }
};

} // namespace footwork
