/** The first address that static data does not use. TypeScript hands out everything above it. */
export function heapStart(): usize {
  return __heap_base;
}
