#pragma once

#include "core/chart/edits/transaction.h"
#include "core/text/diagnostic.h"

namespace footwork {

/// Sets any tag of the song or of a chart, timing lists included, from text that is not escaped.
/// An empty value removes a tag that must hold a number.
void setTag(Transaction& edit, ChartIndex chart, const QString& name, const QString& value);

/// The name and the value of a tag that is typed as `NAME:value`, or pasted with its `#` and `;`.
std::pair<QString, QString> splitTypedTag(const QString& text);

/// Removes a tag other than those that a chart cannot do without.
void removeTag(Transaction& edit, ChartIndex chart, const QString& name);

/// Makes a fix that was found in `text`, which is the song as it would be saved now.
void applyFix(Transaction& edit, std::string_view text, const Fix& fix);

} // namespace footwork
