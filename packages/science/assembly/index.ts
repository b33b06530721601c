// Every kernel that TypeScript may call. Declare its signature where you call it, with `kernels<…>()`.
export { heapStart } from "./heap";
export { product } from "./product";
