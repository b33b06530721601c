import { pooledSizes } from "@commissure/science/joint-ggm/simulation/accuracy";
import { lowerBound, mean } from "@commissure/science/statistics/descriptive";

export interface Curve {
  setting: string;
  method: string;
  /** Per data set, the true positive rate at each of `RATES`. */
  runs: number[][];
}

/** False positive rates from 10⁻⁴ to 1. Edges are rare, so only a logarithmic axis separates the methods. */
const RATES = Array.from({ length: 41 }, (_, step) => 10 ** (step / 10 - 4));
const COLOURS = ["#000000", "#e69f00", "#56b4e9", "#009e73", "#0072b2", "#d55e00", "#cc79a7"];
const PANEL = 240;
const MARGIN = 56;

/** Tied scores are crossed in a straight line, as the AUC counts them. */
export function rocCurve(scores: Float64Array[], graphs: Float64Array[]): number[] {
  const truth = pooledSizes(graphs);
  const falling = pooledSizes(scores).map((size) => -size);
  const edges = falling.filter((_, at) => truth[at] > 0).sort();
  const others = falling.filter((_, at) => truth[at] === 0).sort();
  return RATES.map((rate) => {
    const allowed = Math.min(others.length, Math.ceil(rate * others.length));
    const cut = others[allowed - 1];
    const [before, through] = [lowerBound(others, cut), others.lastIndexOf(cut) + 1];
    const found = lowerBound(edges, cut);
    const tied = Math.max(0, edges.lastIndexOf(cut) + 1 - found);
    return (found + (tied * (allowed - before)) / (through - before)) / edges.length;
  });
}

const average = ({ runs }: Curve): number[] => RATES.map((_, at) => mean(runs.map((run) => run[at])));

export function curvesTsv(curves: Curve[]): string {
  const rows = curves.flatMap((curve) =>
    average(curve).map((found, at) => [
      curve.setting,
      curve.method,
      RATES[at].toPrecision(4),
      found.toFixed(4),
    ]),
  );
  return [["setting", "method", "false_positive_rate", "true_positive_rate"], ...rows]
    .map((row) => `${row.join("\t")}\n`)
    .join("");
}

function panel(setting: string, curves: Curve[], position: number): string {
  const step = PANEL + MARGIN + 20;
  const lines = curves.map((curve, at) => {
    const points = average(curve).map(
      (found, k) => `${(k * PANEL) / (RATES.length - 1)},${((1 - found) * PANEL).toFixed(1)}`,
    );
    return `<polyline points="${points.join(" ")}" fill="none" stroke="${COLOURS[at]}" stroke-width="1.5"/>`;
  });
  const ticks = [0, 1, 2, 3, 4].map(
    (tick) =>
      `<text x="${(tick * PANEL) / 4}" y="${PANEL + 15}">${Number(`1e${tick - 4}`)}</text><text x="-16" y="${PANEL * (1 - tick / 4) + 4}">${tick / 4}</text>`,
  );
  return `<g transform="translate(${MARGIN + step * Math.floor(position / 2)} ${MARGIN + step * (position % 2)})" text-anchor="middle">
<rect width="${PANEL}" height="${PANEL}" fill="none" stroke="#999"/><text x="${PANEL / 2}" y="-8" font-weight="bold">${setting}</text>
<text x="${PANEL / 2}" y="${PANEL + 32}">False positive rate</text><text transform="translate(-38 ${PANEL / 2}) rotate(-90)">True positive rate</text>
${ticks.join("")}${lines.join("\n")}</g>`;
}

export function curvesSvg(curves: Curve[]): string {
  const settings = [...Map.groupBy(curves, ({ setting }) => setting)];
  const legend = settings[0][1].map(
    ({ method }, at) => `<tspan dx="14" fill="${COLOURS[at]}">■</tspan> ${method}`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 660" font-family="sans-serif" font-size="11">
<rect width="960" height="660" fill="white"/><text x="${MARGIN}" y="20">Simulated data${legend.join("")}</text>
${settings.map(([setting, own], position) => panel(setting, own, position)).join("\n")}
</svg>\n`;
}
