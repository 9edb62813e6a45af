#include "core/theme/dialect.h"

namespace footwork::theme {

QString dialectId(Dialect dialect)
{
    return std::array{"sm39", "itg", "sm5"}.at(static_cast<std::size_t>(dialect));
}

std::optional<Dialect> dialectWithId(const QString& id)
{
    for (const Dialect dialect : allDialects) {
        if (dialectId(dialect) == id) {
            return dialect;
        }
    }
    return std::nullopt;
}

QString dialectTitle(Dialect dialect)
{
    return std::array{"StepMania 3.9", "OpenITG", "StepMania 5"}.at(static_cast<std::size_t>(dialect));
}

} // namespace footwork::theme
