/**
 * The environment to start an arena in. It has glibc keep one heap, in huge pages where Linux offers
 * them: with thousands of sockets, finding their pages takes a twentieth of the arena's time.
 * Other systems ignore it.
 */
export const ALLOCATOR_ENV: Record<string, string> = {
  GLIBC_TUNABLES: [
    "glibc.malloc.hugetlb=1",
    "glibc.malloc.arena_max=1",
    "glibc.malloc.mmap_threshold=33554432",
    "glibc.malloc.top_pad=4194304",
  ].join(":"),
};
