#pragma once

#include "core/theme/checks/finding.h"
#include "core/theme/commands/script.h"
#include "core/theme/theme.h"

// Slips of the hand that the games pass over in silence.
namespace footwork::theme {

/// Where the commas are that stand for a point: in a value such as `0,5`, or in commands such as `zoom,0,5`.
std::optional<std::size_t> decimalCommaIn(std::string_view value);
std::vector<std::size_t> decimalCommasIn(const Script& script);
QString describeDecimalComma();

/// The groups and keys that would override a fallback theme's, but for their letter case.
std::vector<Finding> caseFindings(const Theme& theme);
QString describeWrongCase(std::string_view written, std::string_view meant);

} // namespace footwork::theme
