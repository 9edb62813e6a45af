#include "editor/shell/keeping/file_watch.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace footwork {
namespace {

constexpr const char* noticeId = "disk";

} // namespace

FileWatch::FileWatch(Editor& editor) : QObject(&editor), m_editor(editor)
{
    connect(&m_quiet, &QTimer::timeout, this, &FileWatch::check);
    m_quiet.startOn(&m_watcher, &QFileSystemWatcher::fileChanged);
    m_quiet.startOn(&m_watcher, &QFileSystemWatcher::directoryChanged);
    // A network drive tells of no changes.
    m_quiet.startOn(qApp, &QGuiApplication::applicationStateChanged);
    connect(&editor.document(), &Document::saved, this, [this] {
        m_lostStep.reset();
        m_editor.notices().withdraw(noticeId);
        watch();
    });
    watch();
}

void FileWatch::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    if (m_editor.document().hasOwnFile()) {
        // A file that is replaced needs a new watch, and the folder tells when a missing one is back.
        const QFileInfo file(m_editor.document().path());
        if (const QString path = file.exists() ? file.filePath() : file.path(); QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

void FileWatch::check()
{
    Document& document = m_editor.document();
    if (!document.hasOwnFile()) {
        return;
    }
    // Neither a drag nor a question about the file should have it change under them.
    if (QGuiApplication::mouseButtons() != Qt::NoButton || QGuiApplication::modalWindow()) {
        m_quiet.start();
        return;
    }
    watch();
    if (!QFileInfo::exists(document.path())) {
        reportMissing();
        return;
    }
    if (std::exchange(m_lostStep, {}) == document.history().index()) {
        document.history().setClean();
    }
    if (!document.hasChangedOnDisk()) {
        m_editor.notices().withdraw(noticeId);
    } else if (!document.isModified()) {
        reload();
    } else if (document.baseBytes()) { // else the recovery's bar has said so
        m_editor.notices().post(
            {noticeId,
             Severity::Warning,
             tr("Another program has changed this file. Your unsaved edits are still here."),
             {{tr("Load Its Version"), [this] { reload(); }}, {tr("Compare"), [this] { emit compareWanted(); }}}});
    }
}

void FileWatch::reportMissing()
{
    if (m_lostStep) {
        return;
    }
    QUndoStack& history = m_editor.document().history();
    m_lostStep = history.cleanIndex();
    history.resetClean();
    // An edit may put another step in that one's place.
    connect(
        &history, &QUndoStack::indexChanged, this, [this] { m_lostStep = m_lostStep ? -1 : m_lostStep; },
        Qt::SingleShotConnection);
    m_editor.notices().post(
        {noticeId, Severity::Warning, tr("This file has been moved or deleted. Saving writes it again.")});
}

void FileWatch::reload()
{
    try {
        m_editor.document().loadFromDisk();
        m_editor.notices().withdraw(noticeId);
    } catch (const Failure& failure) {
        m_editor.notices().post({noticeId, Severity::Warning,
                                 tr("Another program has changed this file, and its version cannot be loaded. %1")
                                     .arg(failure.diagnostic().message)});
    }
}

} // namespace footwork
