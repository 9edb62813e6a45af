#include "editor/shell/document_tabs.h"

#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"

#include <QFileInfo>
#include <QTabBar>

namespace footwork {

DocumentTabs::DocumentTabs()
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
}

QList<Editor*> DocumentTabs::editors() const
{
    QList<Editor*> all;
    for (int index = 0; index < count(); ++index) {
        all += editorAt(index);
    }
    return all;
}

bool DocumentTabs::showTabOf(const QString& path)
{
    for (int index = 0; index < count(); ++index) {
        if (const Document& document = editorAt(index)->document();
            !document.isNew() && QFileInfo(document.path()) == QFileInfo(path)) {
            setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void DocumentTabs::step(int steps)
{
    setCurrentIndex((currentIndex() + steps + count()) % std::max(count(), 1));
}

void DocumentTabs::showNames()
{
    std::vector<const Document*> documents;
    std::ranges::transform(editors(), std::back_inserter(documents), [](Editor* each) { return &each->document(); });
    for (int index = 0; index < count(); ++index) {
        Document& document = editorAt(index)->document();
        document.tellApartFrom(documents);
        setTabText(index, withoutMnemonic(document.label()) + (document.isModified() ? "*" : ""));
        setTabToolTip(index, plainToolTip(document.path()));
    }
}

} // namespace footwork
