#pragma once

class QPlainTextEdit;

namespace footwork {

/// Wraps long lines after a space, `;` or `,`, and inside a word only when a row has none of them. It gives the
/// editor a new document, so call it first.
void wrapAtSeparators(QPlainTextEdit& editor);

} // namespace footwork
