#pragma once

#include "editor/shell/editor.h"

namespace footwork {

/// A way to begin that the start page and the File menu offer.
struct Starter {
    const char* id;
    QString title;
    QString description;
    const char* icon;
    const char* keys;
    /// Returns the file to open, or nothing when the user gives up. May throw a Failure.
    std::function<QString(QWidget* parent)> chooseFile;
};

/// One kind of document.
class Workspace {
public:
    virtual ~Workspace() = default;

    /// For the Open dialog, such as "Simfiles (*.sm *.ssc)".
    virtual QStringList nameFilters() const = 0;
    virtual bool canOpen(const QString& path) const = 0;
    /// An empty `encoding` is detected. Throws a Failure when the file cannot be opened.
    virtual std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) = 0;
    virtual std::vector<Starter> starters() const = 0;
};

using Workspaces = std::vector<std::unique_ptr<Workspace>>;

} // namespace footwork
