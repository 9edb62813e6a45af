#pragma once

#include "core/text/diagnostic.h"

#include <functional>

namespace footwork {

/// What a `check` command prints. Throws a Failure afterwards when one of the problems is an error.
void printCheckReport(const std::vector<Diagnostic>& problems, bool isJson);

using ProblemSink = std::function<void(const Diagnostic&)>;

/// As printCheckReport, for more problems than are worth holding: each is printed as `check` hands it over.
void streamCheckReport(bool isJson, const std::function<void(const ProblemSink&)>& check);

} // namespace footwork
