#pragma once

#include "tests/support/test_window.h"

#include <span>

namespace footwork {

/// A state of the window that is worth a picture, made from Footwork's own samples.
struct View {
    const char* name;
    /// Starts from the start page of a new window.
    void (*arrange)(TestWindow&);
    /// Whether its panels, menus and dialogs get pictures too.
    bool isToured = false;
};

std::span<const View> views();

} // namespace footwork
