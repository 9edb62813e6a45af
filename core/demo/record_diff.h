#pragma once

#include "core/text/encoding.h"

#include <QStringList>

namespace footwork::demo {

/// How two versions of a file differ, level by level, in lines for people. Past some hundreds it ends with "…".
QStringList describeRecordChanges(std::string_view before, std::string_view after, const Encoding& encoding);

} // namespace footwork::demo
