#pragma once

#include "editor/shell/document.h"

#include <QDateTime>
#include <QJsonObject>

namespace footwork {

/// A document's unsaved work, as it is stored for recovery.
struct Draft {
    QString path;
    bool isNew = false;
    /// Of the file that the edits were made to. Empty when that had changed already.
    QByteArray baseDigest;
    QDateTime time;
    QJsonObject workInHand;
    Contents contents;
};

QByteArray digestOf(std::string_view bytes);

/// A line of JSON, and then the document's bytes as they are, so that a text editor can rescue them too.
/// Throws a Failure.
void writeDraft(const QString& file, const Draft& draft);

/// Empty for a file that is damaged or from a newer Footwork.
std::optional<Draft> readDraft(const QString& file);
/// The same, without the document's bytes.
std::optional<Draft> readDraftHeader(const QString& file);

} // namespace footwork
