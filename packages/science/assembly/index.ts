// Every kernel that TypeScript may call. Declare its signature where you call it, with `kernels<…>()`.
export { heapStart } from "./heap";
export { partialCorrelations } from "./partial-correlation";
export { distances32, distances64, originsUsingEdge } from "./paths";
export { product } from "./product";
export { addLowerProduct, sweepSymmetric } from "./symmetric";
