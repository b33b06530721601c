import { measurementsOfVisits, readMeasurements } from "@commissure/graph-db/measurements";
import type {
  Measurement,
  MeasurementKind,
  Network,
  Participant,
  Study,
  Visit,
} from "@commissure/graph-db/model";
import { networksOfVisits } from "@commissure/graph-db/networks/find";
import { Arg, Ctx, FieldResolver, ID, Query, Resolver, Root } from "type-graphql";
import { requireStudy, requireVisit } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import type { Context } from "../context.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { PackedFloats } from "../graphql/scalars.ts";
import { NetworkType } from "../networks/network.types.ts";
import { ParticipantType, StudyType } from "./study.types.ts";
import { MeasurementKindEnum, MeasurementType, VisitType } from "./visit.types.ts";

@Resolver(() => VisitType)
export class VisitResolver {
  @Requires("viewer")
  @Query(() => VisitType, { description: "One visit." })
  visit(
    @Arg("id", () => ID, { description: "Its id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Visit> {
    return requireVisit(context, id);
  }

  @FieldResolver(() => StudyType, { description: "The study that it belongs to." })
  study(@Root() visit: Visit, @Ctx() context: Context): Promise<Study> {
    return requireStudy(context, visit.studyId);
  }

  @FieldResolver(() => ParticipantType, { description: "The person who was scanned." })
  participant(@Root() { participantKey, studyId, participantId }: Visit): Participant {
    return { id: participantKey, studyId, participantId };
  }

  @FieldResolver(() => [MeasurementType], { description: "What was measured, without the values." })
  measurements(@Root() visit: Visit, @Ctx() context: Context): Promise<Measurement[]> {
    return context.loadBy(measurementsOfVisits, "visitId", visit.id);
  }

  @FieldResolver(() => PackedFloats, {
    nullable: true,
    complexity: 5 * COSTLY,
    description:
      "A measurement's full values, in its `measure`. SC and FC are the upper triangle by rows, without the diagonal; time series are frames × regions by rows.",
  })
  async values(
    @Root() visit: Visit,
    @Arg("kind", () => MeasurementKindEnum, { description: "Which measurement." }) kind: MeasurementKind,
    @Ctx() { db }: Context,
  ): Promise<Float32Array | undefined> {
    return (await Array.fromAsync(readMeasurements(db, [visit.id], kind)))[0]?.values;
  }

  @FieldResolver(() => [NetworkType], {
    description: "The network made at import, then any made on request.",
  })
  networks(@Root() visit: Visit, @Ctx() context: Context): Promise<Network[]> {
    return context.loadBy(networksOfVisits, "ownerId", visit.id);
  }
}
