#pragma once

#include "editor/shell/notice_bar.h"

namespace footwork {

/// Posts a notice that ends with the first few lines, and can show them all.
void postWithList(NoticeBar& notices, Notice notice, const QStringList& lines);

/// Each as `file: message`, with the file's name from the folder.
QStringList linesOf(const std::vector<Diagnostic>& problems, const QString& folder);

} // namespace footwork
