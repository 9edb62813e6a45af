#pragma once

#include "core/chart/segment_kinds.h"
#include "editor/shell/value_field.h"

namespace footwork {

/// The input that suits a field, with its unit.
inline ValueField* makeField(const FieldInfo& info)
{
    auto kind = info.choices.isEmpty() ? ValueField::Kind::Line : ValueField::Kind::Suggestions;
    if (info.type == FieldType::Flag || info.type == FieldType::Choice) {
        kind = info.type == FieldType::Flag ? ValueField::Kind::Flag : ValueField::Kind::Choice;
    }
    auto* field = new ValueField(info.name, kind, info.choices);
    if (!info.unit.isEmpty()) {
        field->addUnit(info.unit);
    }
    return field;
}

} // namespace footwork
