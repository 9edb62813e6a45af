#pragma once

#include "core/text/diagnostic.h"

#include <QDateTime>
#include <QUndoStack>

namespace footwork {

/// A file that is open for editing: its name, history and problems.
class Document : public QObject {
    Q_OBJECT

public:
    /// A new document has a `path` too: the one that its first save will suggest.
    Document(const QString& path, bool isNew);

    const QString& path() const { return m_path; }
    QString name() const;
    /// Tells it from other documents, where their files all have one name.
    virtual QString tabName() const { return name(); }
    bool isNew() const { return m_isNew; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }

    /// The suffix that the document is saved with, which differs from its path's after an import or a conversion.
    virtual QString suffix() const = 0;
    /// Its own path, or the one beside it with the right suffix.
    QString savePath() const;
    /// Whether another program has written the file since it was read or saved here.
    bool hasChangedOnDisk() const;
    /// Throws a Failure, and then leaves the old file whole and the document as it was.
    void saveAs(const QString& path);

    const std::vector<Diagnostic>& problems() const { return m_problems; }
    /// Makes the fix of one of the current problems, as a step in the history.
    virtual void fix(const Diagnostic& problem) = 0;

signals:
    /// The path may be a new one.
    void saved();
    void problemsChanged();

protected:
    virtual void write(const QString& path) = 0;
    void setProblems(std::vector<Diagnostic> problems);

private:
    QString m_path;
    bool m_isNew;
    QDateTime m_writtenAt;
    QUndoStack m_history;
    std::vector<Diagnostic> m_problems;
};

} // namespace footwork
