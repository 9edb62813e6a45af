#pragma once

#include "core/text/diagnostic.h"

namespace footwork {

/// The code of a refusal that convertToSsc would lift.
constexpr const char* needsSscCode = "needs-ssc";

inline Failure refusal(QString message)
{
    return {"refused", std::move(message)};
}

} // namespace footwork
