#pragma once

#include "editor/shell/editor.h"

#include <QFileInfo>

namespace footwork {

/// An editor that does not show its text, and has its own way to the place of a problem.
class ProblemGuide {
public:
    virtual ~ProblemGuide() = default;
    virtual void showProblem(const Diagnostic& problem) = 0;
};

inline void showProblemIn(Editor& editor, const Diagnostic& problem)
{
    if (auto* guide = dynamic_cast<ProblemGuide*>(&editor)) {
        guide->showProblem(problem);
    } else if (const QFileInfo file(problem.file);
               problem.line > 0 && file.isFile() && file != QFileInfo(editor.document().path())) {
        emit editor.openWanted(problem.file, problem.line);
    } else {
        editor.showLine(problem.line);
    }
}

} // namespace footwork
