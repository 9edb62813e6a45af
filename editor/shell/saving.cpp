#include "editor/shell/saving.h"

#include "core/text/text.h"
#include "editor/shell/actions.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/document.h"

#include <QFileInfo>

namespace footwork {
namespace {

bool write(Document& document, const QString& path, QWidget* parent)
{
    try {
        document.saveAs(path);
        return true;
    } catch (const Failure& failure) {
        if (QFileInfo(document.path()).isDir()) {
            showFailure(parent, Text::tr("Not all of %1 was saved.").arg(document.label()), failure.diagnostic());
            return false;
        }
        return showFailure(parent, Text::tr("%1 was not saved.").arg(document.label()), failure.diagnostic(),
                           Text::tr("Save &As…")) &&
               saveAs(document, parent);
    }
}

} // namespace

bool save(Document& document, QWidget* parent)
{
    commitTyping();
    const QString path = document.savePath();
    if (document.isNew() || (path != document.path() && QFileInfo::exists(path))) {
        return saveAs(document, parent);
    }
    if (path == document.path() && document.hasChangedOnDisk()) {
        const std::optional<int> answer =
            ask(parent, Text::tr("Another program has changed %1.").arg(document.label()),
                Text::tr("If you save over it, its version is kept only under File › Earlier Versions."),
                {Text::tr("Save &As…"), Text::tr("&Overwrite")});
        if (answer != 1) {
            return answer && saveAs(document, parent);
        }
    }
    return write(document, path, parent);
}

bool saveAs(Document& document, QWidget* parent)
{
    commitTyping();
    const QString path = chooseSavePath(parent, Text::tr("Save As"), document.savePath(), document.suffix());
    return !path.isEmpty() && write(document, path, parent);
}

bool mayClose(Document& document, QWidget* parent)
{
    commitTyping();
    if (!document.isModified()) {
        return true;
    }
    const std::optional<int> answer =
        ask(parent, Text::tr("Save the changes to %1?").arg(document.label()),
            Text::tr("They are lost if you close it without saving."), {Text::tr("&Save"), Text::tr("&Discard")});
    // A save may have had to leave something out.
    return answer == 1 || (answer == 0 && save(document, parent) && !document.isModified());
}

} // namespace footwork
