import type { AgeMap, CurvesResult, OutcomeCurves } from "@commissure/compute/analyses/trajectories/result";
import { pointsOf } from "@commissure/compute/analyses/trajectories/tables";
import type { Findings } from "@commissure/compute/models/findings";
import type { Run } from "@commissure/compute/runs/run";
import { Arg, Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import { loadAtlas } from "../../atlases/regions.ts";
import type { Context } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { AgePointsType } from "../../models/curve.types.ts";
import { estimateAt, packedMap, withNulls } from "../../models/effects.ts";
import { hasResultOf, loadArtifact, loadTable } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { TrajectoriesType, TrajectoryType } from "./trajectories.types.ts";

type Shown = TrajectoriesType & { run: Run; findings: Findings<AgeMap>; ordered: OutcomeCurves[] };
type ShownOutcome = TrajectoryType & { run: Run };

function showOutcome(
  { run, findings }: Shown,
  { name, outcome, curves, sources }: OutcomeCurves,
): ShownOutcome {
  const [map] = findings.effects;
  return withNulls({
    run,
    name,
    position: outcome < findings.mapLength ? outcome : null,
    effect: estimateAt(map, outcome),
    partialR2: map.partialR2[outcome],
    curvatureP: map.curvatureP[outcome],
    shapeQ: map.shapeQ[outcome],
    heightQ: map.heightQ[outcome],
    curves: curves.map((curve) => ({ ...curve, ...curve.effect })),
    sources,
  });
}

@Resolver(() => RunType)
export class RunTrajectoriesResolver {
  @FieldResolver(() => TrajectoriesType, {
    nullable: true,
    complexity: COSTLY,
    description: "Its results, if it is a finished `trajectories` run.",
  })
  async trajectories(@Root() run: Run, @Ctx() context: Context): Promise<Shown | null> {
    if (!hasResultOf(run, "trajectories")) return null;
    const [findings, { outcomes, ...words }] = await Promise.all([
      loadArtifact<Findings<AgeMap>>(context, run, "findings"),
      loadArtifact<CurvesResult>(context, run, "curves"),
    ]);
    const [map] = findings.effects;
    const rank = ({ outcome }: OutcomeCurves): number =>
      Number.isNaN(map.p[outcome]) ? 2 : map.p[outcome] - Number(outcome >= findings.mapLength);
    const ordered = outcomes.toSorted((a, b) => rank(a) - rank(b));
    return {
      ...words,
      run,
      findings,
      ordered,
      atlas: await loadAtlas(context, findings.atlasId),
      map: packedMap(findings, map),
      partialR2: map.partialR2.subarray(0, findings.mapLength),
      outcomeNames: ordered.map(({ name }) => name),
    };
  }
}

@Resolver(() => TrajectoriesType)
export class TrajectoriesResolver {
  @FieldResolver(() => TrajectoryType, { description: "One outcome's curves." })
  outcome(
    @Root() shown: Shown,
    @Arg("name", () => String, {
      nullable: true,
      description: "One of `outcomeNames`; by default the first.",
    })
    name: string | null,
  ): ShownOutcome {
    const found = shown.ordered.find((outcome) => name == null || outcome.name === name);
    if (!found)
      throw new ApiError("BAD_USER_INPUT", `This run has no curve for "${name}". See its outcomeNames.`);
    return showOutcome(shown, found);
  }
}

@Resolver(() => TrajectoryType)
export class TrajectoryResolver {
  @FieldResolver(() => AgePointsType, { complexity: COSTLY, description: "The individual visits." })
  async points(@Root() { run, name, curves }: ShownOutcome, @Ctx() context: Context): Promise<AgePointsType> {
    return pointsOf(
      await loadTable(context, run, "points"),
      name,
      curves.map(({ group }) => group),
    );
  }
}
