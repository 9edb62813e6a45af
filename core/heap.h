#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace footwork {

/// Call it first in a program. By default glibc hands freed memory back to the system so eagerly that each song or
/// large edit faults the same pages in again, which is a quarter of the time that loading takes.
inline void reuseFreedMemory()
{
#ifdef __GLIBC__
    // The most that glibc would raise these to by itself.
    constexpr int largestBlock = 32 << 20;
    mallopt(M_MMAP_THRESHOLD, largestBlock);
    mallopt(M_TRIM_THRESHOLD, 2 * largestBlock);
#endif
}

/// Hands the heap's free pages back to the system, including those that lie between blocks in use.
inline void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace footwork
