#include "editor/shell/keeping/safekeeping.h"

#include "editor/shell/keeping/draft_keeper.h"
#include "editor/shell/keeping/file_watch.h"
#include "editor/shell/keeping/versions_window.h"
#include "editor/shell/main_window.h"

#include <QFileInfo>
#include <QTimer>

namespace footwork {
namespace {

/// An editor that was killed holds its drafts until the system has cleared it away.
constexpr std::chrono::seconds secondLook(3);

DraftKeeper& keeperOf(const Editor& editor)
{
    return *editor.findChild<DraftKeeper*>({}, Qt::FindDirectChildrenOnly);
}

std::vector<std::shared_ptr<DraftSlot>> claimAllIn(const QString& folder)
{
    return DraftSlot::claimIn(folder, [](const Draft&) { return true; });
}

} // namespace

Safekeeping::Safekeeping(MainWindow& window, const QString& dataFolder)
    : m_window(window), m_draftFolder(dataFolder + "/recovery"), m_backups(dataFolder + "/backups", {})
{
    m_draftQueue.setMaxThreadCount(1);
    DraftSlot::tidyAfterSavesIn(m_draftFolder);
    connect(&m_backups, &Backups::failed, this, [this](const QString& path, const QString& why) {
        if (Editor* editor = m_window.currentEditor()) {
            editor->notices().post(
                {"backup", Severity::Warning, tr("No backup of %1 was kept. %2").arg(QFileInfo(path).fileName(), why)});
        }
    });
}

void Safekeeping::guard(Editor& editor)
{
    const auto compare = [this, &editor] { showVersions(editor); };
    auto* keeper = new DraftKeeper(editor, m_draftFolder, m_draftQueue);
    connect(keeper, &DraftKeeper::compareWanted, this, compare);
    connect(
        keeper, &DraftKeeper::closeWanted, &editor, [this, &editor] { m_window.closeEditor(&editor); },
        Qt::QueuedConnection);
    connect(new FileWatch(editor), &FileWatch::compareWanted, this, compare);

    const Document& document = editor.document();
    connect(&document, &Document::saving, this, [this](const std::vector<Replaced>& files) {
        m_backups.keep(files);
        // What the editor never held is nowhere else once it is written over.
        if (std::ranges::any_of(files, &Replaced::isUnseen)) {
            m_backups.waitUntilKept();
        }
    });
    connect(&document, &Document::saved, this, [this, &document] {
        if (const SharedBytes bytes = document.baseBytes()) {
            m_backups.keep({{document.path(), QFileInfo(document.path()).lastModified(), [bytes] { return *bytes; }}});
        }
    });
}

void Safekeeping::giveUp(Editor& editor)
{
    keeperOf(editor).forget();
}

void Safekeeping::unguard(Editor& editor)
{
    delete &keeperOf(editor);
    delete editor.findChild<FileWatch*>({}, Qt::FindDirectChildrenOnly);
}

void Safekeeping::recover(Editor& editor)
{
    if (!recoverUnlessHeld(editor)) {
        QTimer::singleShot(secondLook, &keeperOf(editor), [this, &editor] {
            if (!editor.document().isModified()) {
                recoverUnlessHeld(editor);
            }
        });
    }
}

void Safekeeping::recoverAll()
{
    if (!recoverAllUnlessHeld()) {
        QTimer::singleShot(secondLook, this, &Safekeeping::recoverAllUnlessHeld);
    }
}

bool Safekeeping::recoverUnlessHeld(Editor& editor)
{
    const Document& document = editor.document();
    std::size_t found = 0;
    const auto claimed = DraftSlot::claimIn(m_draftFolder, [&](const Draft& draft) {
        const bool isOfDocument =
            draft.isNew == document.isNew() && resolvedPath(draft.path) == resolvedPath(document.path());
        found += isOfDocument ? 1 : 0;
        return isOfDocument;
    });
    const bool isHeld = found > claimed.size() && !document.isNew();
    editor.notices().withdraw("elsewhere");
    if (isHeld) {
        editor.notices().post(
            {"elsewhere", Severity::Note, tr("Another Footwork window has unsaved changes to this file.")});
    }
    for (bool isFirst = true; const auto& slot : claimed) {
        std::exchange(isFirst, false) ? recoverInto(editor, slot) : recoverAsNew(slot);
    }
    return !isHeld;
}

bool Safekeeping::recoverAllUnlessHeld()
{
    QStringList files;
    int held = 0;
    const auto count = [&held](const Draft&) { return ++held > 0; };
    for (const auto& slot : DraftSlot::claimIn(m_draftFolder, count)) {
        --held;
        if (const std::optional<Draft> draft = slot->readHeader();
            draft && !draft->isNew && QFileInfo::exists(draft->path)) {
            files += draft->path;
        }
    }
    for (const QString& file : files) {
        m_window.open(file);
    }
    // These never had a file, or it is gone or no longer opens.
    for (const auto& slot : claimAllIn(m_draftFolder)) {
        recoverAsNew(slot);
    }
    return held == 0;
}

void Safekeeping::offerAll()
{
    Editor* editor = m_window.currentEditor();
    if (!editor || claimAllIn(m_draftFolder).empty()) {
        return;
    }
    const auto accept = [this, editor] {
        editor->notices().withdraw("left");
        recoverAll();
    };
    editor->notices().post({"left",
                            Severity::Note,
                            tr("Unsaved changes to another document are waiting."),
                            {{tr("Bring Them Back"), accept}}});
}

void Safekeeping::showVersions(Editor& editor)
{
    (new VersionsWindow(editor, m_backups))->open();
}

void Safekeeping::recoverInto(Editor& editor, const std::shared_ptr<DraftSlot>& slot)
{
    try {
        if (const std::optional<Draft> draft = slot->read()) {
            keeperOf(editor).recover(slot, *draft);
        }
    } catch (const Failure& failure) {
        editor.notices().post({"recovered", Severity::Error,
                               tr("Your unsaved changes could not be brought back, and remain in %1. %2")
                                   .arg(m_draftFolder, failure.diagnostic().message)});
    }
}

void Safekeeping::recoverAsNew(const std::shared_ptr<DraftSlot>& slot)
{
    const std::optional<Draft> draft = slot->read();
    if (Editor* editor = draft ? m_window.openUnsaved(draft->path, draft->contents) : nullptr) {
        recoverInto(*editor, slot);
    }
}

} // namespace footwork
