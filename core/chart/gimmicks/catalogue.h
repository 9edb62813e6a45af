#pragma once

#include "core/chart/gimmicks/gimmicks.h"
#include "core/chart/segment_kinds.h"

namespace footwork {

struct GimmickField {
    FieldInfo info;
    double standard;
    /// Both ends are allowed. A choice is its index, and a flag 0 or 1.
    Range<double> limits{0, 100};
};

/// A gimmick as the editor offers it.
struct Gimmick {
    /// In the order of `fields`.
    using Values = std::vector<double>;

    const char* id;
    QString name;
    QString help;
    std::vector<GimmickField> fields;
    void (*apply)(Transaction& edit, const GimmickSite& site, const Values& values);
    bool mayMoveNotes = false;

    Values standardValues() const;
};

std::span<const Gimmick> gimmicks();

} // namespace footwork
