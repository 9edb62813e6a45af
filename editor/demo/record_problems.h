#pragma once

#include "core/demo/record.h"
#include "editor/shell/worker.h"

#include <map>

namespace footwork::demo {

class DemoDocument;

/// The problems of every level and demo in a list. Those that the user has not been to are read in the background.
class RecordProblems : public QObject {
    Q_OBJECT

public:
    /// Each placed within its own field.
    struct Found {
        std::vector<Diagnostic> ofLevel;
        std::vector<Diagnostic> ofDemo;
    };

    /// Forgets all, and reads the records anew.
    void check(const std::string& text, const std::vector<Record>& records);
    /// What a record has just been read to have. It stands, whatever a check under way finds.
    void set(std::size_t index, Found found);
    /// In file order. Only those of the current record can be fixed.
    std::vector<Diagnostic> placedIn(const DemoDocument& document) const;

signals:
    void checked();

private:
    std::map<std::size_t, Found> m_found;
    Worker m_worker;
};

/// The byte of the text that a problem's line and column name.
std::size_t offsetOf(const Diagnostic& problem, std::string_view text);

} // namespace footwork::demo
