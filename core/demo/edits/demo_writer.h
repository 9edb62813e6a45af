#pragma once

#include "core/demo/demo_text.h"
#include "core/demo/record.h"

namespace footwork::demo {

/// The changes that make a written demo, which has a word at least, give `after` instead of `before`.
/// Numbers whose frames stay the same keep their spelling. A new length gets the count of words that the game writes.
std::vector<Splice> respellDemo(const DemoText& written, const Inputs& before, const Inputs& after);

/// Like `replaceDemo`, but a list that has no record yet gets one.
Splice settingDemo(std::string_view text, const Record& record, bool isInList, std::string_view demo);

} // namespace footwork::demo
