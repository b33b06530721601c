import { courseOf } from "@commissure/compute/analyses/joint-ggm/course";
import {
  type GroupPairs,
  type GroupReport,
  PAIRS_ARTIFACT,
  REPORT_ARTIFACT,
  type RegionPair,
  type Report,
  type Tier,
} from "@commissure/compute/analyses/joint-ggm/report";
import type { Run } from "@commissure/compute/runs/run";
import type { Atlas, Region } from "@commissure/graph-db/model";
import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import { RegionType } from "../../atlases/atlas.types.ts";
import { loadAtlas, requireRegion } from "../../atlases/regions.ts";
import type { Context } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { type Connection, PageArgs, paginateList } from "../../graphql/connection.ts";
import { COSTLY } from "../../graphql/query-limits.ts";
import { PackedFloats } from "../../graphql/scalars.ts";
import { toEdgeFilter } from "../../networks/edges.ts";
import { hasResultOf, loadArtifact, loadNetworks } from "../../runs/results.ts";
import { RunType } from "../../runs/run.types.ts";
import { ChangeConnection, ChangeFilterInput, CourseType, PatternType, TierEnum } from "./change.types.ts";
import { CommonNetworkType, GroupType } from "./group.types.ts";
import { JointGgmType } from "./result.types.ts";

type Result = Report & { run: Run; atlas: Atlas };
type Group = GroupReport & { run: Run };

const MATRIX = "The strict upper triangle by rows, on the whole atlas; NaN for a region that was left out.";

function labelled<Pair extends RegionPair>({ regions }: Atlas, pair: Pair): object {
  return { ...pair, source: regions[pair.source], target: regions[pair.target] };
}

function columnsOf(pairs: RegionPair[]): { edgeCount: number; source: number[]; target: number[] } {
  return {
    edgeCount: pairs.length,
    source: pairs.map(({ source }) => source),
    target: pairs.map(({ target }) => target),
  };
}

function loadPairs(context: Context, run: Run): Promise<GroupPairs[]> {
  return loadArtifact(context, run, PAIRS_ARTIFACT);
}

@Resolver(() => RunType)
export class RunResolver {
  @FieldResolver(() => JointGgmType, {
    nullable: true,
    description: "The result of a `joint-ggm` run that has succeeded; otherwise null.",
  })
  async jointGgm(@Root() run: Run, @Ctx() context: Context): Promise<Result | null> {
    if (!hasResultOf(run, "joint-ggm")) return null;
    const report = await loadArtifact<Report>(context, run, REPORT_ARTIFACT);
    return { ...report, run, atlas: await loadAtlas(context, report.atlasId) };
  }
}

@Resolver(() => JointGgmType)
export class ResultResolver {
  @FieldResolver(() => [RegionType], {
    description:
      "The regions left out because many people lack them, or most of a group have the same value.",
  })
  droppedRegions(@Root() { atlas, droppedRegions }: Result): Region[] {
    return droppedRegions.map((region) => atlas.regions[region]);
  }

  @FieldResolver(() => [GroupType], { description: "The groups, in order." })
  async groups(@Root() { run, groups }: Result, @Ctx() context: Context): Promise<object[]> {
    const networks = await loadNetworks(context, run);
    return groups.map((group) => ({
      ...group,
      run,
      network: networks.find(({ attributes }) => attributes.group === group.position),
    }));
  }

  @FieldResolver(() => CommonNetworkType, { description: "The edges that every group has." })
  commonNetwork(@Root() { common }: Result): CommonNetworkType {
    return { ...columnsOf(common.edges), retention: common.retention };
  }

  @FieldResolver(() => [PatternType], {
    description: "Every pattern, empty ones too, the error-controlled tier first.",
  })
  async patterns(
    @Root() { run, atlas, patterns }: Result,
    @Arg("tier", () => TierEnum, { nullable: true, description: "Only this tier." }) wanted: Tier | null,
    @Ctx() context: Context,
  ): Promise<object[]> {
    const networks = await loadNetworks(context, run);
    return patterns
      .filter(({ tier }) => tier === (wanted ?? tier))
      .map(({ changes, hubs, ...rest }) => ({
        ...rest,
        ...columnsOf(changes),
        difference: changes.map(({ difference }) => difference),
        hubs: hubs.map((hub) => ({ ...hub, region: atlas.regions[hub.region] })),
        network: networks.find(
          ({ attributes }) => rest.tier !== "exploratory" && attributes.pattern === rest.pattern,
        ),
      }));
  }

  @FieldResolver(() => ChangeConnection, { description: "The changes of one tier, the surest first." })
  async changes(
    @Root() { atlas, patterns }: Result,
    @Arg("tier", () => TierEnum, {
      defaultValue: "error-controlled",
      description: "The tiers are never mixed.",
    })
    tier: Tier,
    @Arg("filter", () => ChangeFilterInput, { nullable: true, description: "Which changes; all without it." })
    filter: ChangeFilterInput | null,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Connection<object>> {
    const { pattern, ...place } = filter ?? {};
    const touching = (toEdgeFilter(atlas, place).touching ?? []).map((regions) => new Set(regions));
    const matches = patterns
      .flatMap((part) =>
        part.tier === tier && part.pattern === (pattern ?? part.pattern) ? part.changes : [],
      )
      .filter(({ source, target }) => touching.every((regions) => regions.has(source) || regions.has(target)))
      .sort((a, b) => (a.q ?? 0) - (b.q ?? 0) || (b.probability ?? 0) - (a.probability ?? 0));
    const connection = await paginateList(page, matches);
    return { ...connection, nodes: connection.nodes.map((change) => labelled(atlas, change)) };
  }

  @FieldResolver(() => CourseType, { description: "One pair over the groups, whether or not it is an edge." })
  async course(
    @Root() result: Result,
    @Arg("source", () => String, { description: "One region's label." }) one: string,
    @Arg("target", () => String, { description: "The other's." }) other: string,
    @Ctx() context: Context,
  ): Promise<object> {
    const { atlas, run, droppedRegions } = result;
    const [source, target] = [one, other]
      .map((label) => requireRegion(atlas, label).index)
      .sort((a, b) => a - b);
    if (source === target) throw new ApiError("BAD_USER_INPUT", "Name two different regions.");
    const dropped = droppedRegions.find((region) => region === source || region === target);
    if (dropped !== undefined) {
      throw new ApiError("BAD_USER_INPUT", `${atlas.regions[dropped].label} was left out of this run.`);
    }
    const { points, changes } = courseOf(result, await loadPairs(context, run), { source, target });
    return labelled(atlas, {
      source,
      target,
      points,
      changes: changes.map((change) => labelled(atlas, change)),
    });
  }
}

@Resolver(() => GroupType)
export class GroupResolver {
  @FieldResolver(() => PackedFloats, {
    description: `Every pair's score; see \`scoreMeaning\`. ${MATRIX}`,
    complexity: COSTLY,
  })
  async scores(@Root() { run, position }: Group, @Ctx() context: Context): Promise<Float32Array> {
    return (await loadPairs(context, run))[position - 1].score;
  }

  @FieldResolver(() => PackedFloats, {
    description: `This group's own evidence, as normal scores. ${MATRIX}`,
    complexity: COSTLY,
  })
  async psi(@Root() { run, position }: Group, @Ctx() context: Context): Promise<Float32Array> {
    return (await loadPairs(context, run))[position - 1].psi;
  }

  @FieldResolver(() => PackedFloats, {
    description: `Every pair's partial correlation, from −1 to 1. ${MATRIX}`,
    complexity: COSTLY,
  })
  async partialCorrelations(
    @Root() { run, position }: Group,
    @Ctx() context: Context,
  ): Promise<Float32Array> {
    return (await loadPairs(context, run))[position - 1].partial;
  }
}
