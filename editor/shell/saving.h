#pragma once

class QWidget;

// Saving as the user meets it. Each returns false when the work is not on disk afterwards, and has then said why.
namespace footwork {

class Document;

bool save(Document& document, QWidget* parent);
bool saveAs(Document& document, QWidget* parent);

/// Asks what to do with unsaved work. True when the document may be closed.
bool mayClose(Document& document, QWidget* parent);

} // namespace footwork
