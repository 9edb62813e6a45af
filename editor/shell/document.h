#pragma once

#include "core/text/diagnostic.h"
#include "core/text/encoding.h"

#include <QDateTime>
#include <QUndoStack>

namespace footwork {

using SharedBytes = std::shared_ptr<const std::string>;

/// One version of a document.
struct Contents {
    /// A file's suffix, or another word by which the workspace knows its own.
    QString format;
    std::string bytes;
    /// Empty where the bytes must tell.
    QByteArray encoding;
};

/// Throws a Failure.
Contents contentsOf(const QString& file);
Encoding encodingOf(const Contents& contents);

/// A file that a save is about to write.
struct Replaced {
    QString path;
    QDateTime time;
    /// What it holds, for any thread. Null when there is no such file yet.
    std::function<std::string()> bytes;
    /// The document was not read from those bytes.
    bool isUnseen = false;
};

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
    /// What its tab and the prompts call it: the tab name, or the end of its path while another document has that name.
    QString label() const;
    void tellApartFrom(const std::vector<const Document*>& open);
    bool isNew() const { return m_isNew; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }

    /// The suffix that the document is saved with, which differs from its path's after an import or a conversion.
    virtual QString suffix() const = 0;
    /// Its own path, or the one beside it with the right suffix.
    QString savePath() const;
    /// False for a new document, and for a folder.
    bool hasOwnFile() const { return m_bytesOnDisk != nullptr; }
    /// What the file held when it was last read or saved here. Null if the edits were not made to that.
    SharedBytes baseBytes() const { return isBehindDisk() ? nullptr : m_bytesOnDisk; }
    /// Whether a save would write over another program's changes.
    bool hasChangedOnDisk() const;
    /// Says that the history's first step was made to an earlier version of the file than the one that was read.
    void markBehindDisk() { m_outdatedStep = m_history.command(0); }
    /// Takes what the file holds now, as a step in the history after which it counts as saved. Throws a Failure.
    void loadFromDisk();
    /// Throws a Failure, and then leaves the old file whole and the document as it was.
    void saveAs(const QString& path);

    /// The document as it is now, to be written out later on any thread. That may throw a Failure.
    virtual std::function<Contents()> snapshot() const = 0;
    /// Takes another version as a step in the history, unless it is the same, and then emits `restored`.
    /// Throws a Failure.
    virtual void restore(const Contents& contents, const QString& label) = 0;
    /// Says on any thread what has changed since another version, where there are better words than lines for it.
    virtual std::function<QStringList(const Contents&)> summariser() const { return {}; }

    const std::vector<Diagnostic>& problems() const { return m_problems; }
    /// Makes the fix of one of the current problems, as a step in the history.
    virtual void fix(const Diagnostic& problem) = 0;

signals:
    void saving(const std::vector<footwork::Replaced>& files);
    /// Whether it worked or not.
    void savingEnded();
    void restored();
    /// The path may be a new one.
    void saved();
    void problemsChanged();

protected:
    /// Returns the bytes that it wrote, or null for a folder.
    virtual SharedBytes write(const QString& path) = 0;
    virtual std::vector<Replaced> replacedBySaving(const QString& path) const;
    /// For the constructor: the bytes that the document was read from. A new one has none.
    void setBytesOnDisk(SharedBytes bytes) { m_bytesOnDisk = m_isNew ? nullptr : std::move(bytes); }
    /// The encoding to read another version in: the present one if the user chose it over what `bytes` suggest.
    static Encoding encodingFor(const Contents& other, const Encoding& present, std::string_view bytes);
    void setProblems(std::vector<Diagnostic> problems);

private:
    bool isBehindDisk() const { return m_outdatedStep && isModified(); }

    QString m_path;
    bool m_isNew;
    int m_labelParts = 0; ///< Of the path. None when the tab name is enough.
    SharedBytes m_bytesOnDisk;
    const QUndoCommand* m_outdatedStep = nullptr;
    QUndoStack m_history;
    std::vector<Diagnostic> m_problems;
};

} // namespace footwork
