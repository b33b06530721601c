// Products with a graph, which are most of a training step. The graph is symmetric, and is stored as panels of
// sixteen columns that each begin at the diagonal.
import { tile } from "../tile";
import { transpose } from "../transpose";

const PANEL_ROW: usize = 64;

/** out += left · graph. `channels` is a multiple of 4, and `scratch` has room for one whole panel. */
export function graphProduct(
  out: usize,
  left: usize,
  graph: usize,
  scratch: usize,
  channels: usize,
  width: usize,
): void {
  const stride: usize = 4 * width;
  for (
    let first: usize = 0, panel = graph;
    first < width;
    panel += PANEL_ROW * (width - first), first += 16
  ) {
    // The rows above the diagonal are mirrored from the earlier panels.
    for (let row: usize = 0, earlier = graph; row < first; earlier += PANEL_ROW * (width - row), row += 16) {
      transpose(scratch + PANEL_ROW * row, 16, earlier + PANEL_ROW * (first - row), 16, 16, 16);
    }
    for (let row: usize = 0; row < channels * stride; row += 4 * stride) {
      const sums = out + row + 4 * first;
      tile<f32>(sums, stride, left + row, stride, 4, scratch, PANEL_ROW, first);
      tile<f32>(sums, stride, left + row + 4 * first, stride, 4, panel, PANEL_ROW, width - first);
    }
  }
}
