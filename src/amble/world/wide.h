/* Hints for the loops that work on eight things at once. Private to the library. */
#pragma once

#include <math.h> /* for __GLIBC__ */
#include <stddef.h>

/* Builds a function a second time for processors with AVX2, and has the loader choose. Both do the
 * same arithmetic, and give the same bits. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define AMB_WIDE __attribute__((target_clones("avx2", "default"), flatten))
#else
#define AMB_WIDE
#endif

static inline void amb_prefetch(const void *start, size_t size)
{
#ifdef __GNUC__
#pragma GCC unroll 8
    for (size_t line = 0; line < size; line += 64)
        __builtin_prefetch((const char *)start + line);
#else
    (void)start, (void)size;
#endif
}
