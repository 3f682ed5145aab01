#pragma once

// For the few functions that a loop over many items cannot afford to call, and for those that only prefetch, which GCC
// otherwise drops as having no effect.
#ifdef __GNUC__
#define SPRITE3D_ALWAYS_INLINE __attribute__((always_inline)) inline
#elif defined(_MSC_VER)
#define SPRITE3D_ALWAYS_INLINE __forceinline
#else
#define SPRITE3D_ALWAYS_INLINE inline
#endif
