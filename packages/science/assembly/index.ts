// Every kernel that TypeScript may call. Declare its signature where you call it, with `kernels<…>()`.
export { heapStart } from "./heap";
// These hold a matrix as one row per channel, with the regions in the order of src/joint-gcn/layout.ts.
export {
  addScaledRows,
  couple,
  coupleBackward,
  personalCoupling,
  personalCouplingBackward,
  scaleRows,
} from "./joint-gcn/coupling";
export { graphProduct } from "./joint-gcn/graph-product";
export { columnMoments, normalise, normaliseBackward } from "./joint-gcn/normalisation";
export { stepAdamW, stepSgd } from "./joint-gcn/optimisers";
export { fillDraws, pool, poolBackward } from "./joint-gcn/pooling";
export { sparseProduct } from "./joint-gcn/sparse-product";
export { shrinkRuns } from "./lasso-penalties";
export { partialCorrelations } from "./partial-correlation";
export { distances32, distances64, originsUsingEdge } from "./paths";
export { quantiseDesigns, quantiseScores, scanShuffles } from "./permutation";
export { product } from "./product";
export { scaleColumns } from "./scale-columns";
export { conditionalMoments } from "./scan-conditioning";
export { addLowerProduct, sweepSymmetric } from "./symmetric";
export { transpose } from "./transpose";
