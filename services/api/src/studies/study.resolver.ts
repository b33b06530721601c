import { catalogued, cataloguedVisits } from "@commissure/compute/data/catalogue";
import { columnNames } from "@commissure/compute/data/columns";
import { deleteStudy } from "@commissure/compute/data/deletion";
import type { Atlas, Participant, Study, Visit } from "@commissure/graph-db/model";
import { findParticipant, pageOfParticipants } from "@commissure/graph-db/participants";
import { countStudy, listStudies, type StudyCounts } from "@commissure/graph-db/studies";
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from "type-graphql";
import { requireStudy } from "../access/lookups.ts";
import { Requires } from "../access/requires.ts";
import { AtlasType } from "../atlases/atlas.types.ts";
import { loadAtlas } from "../atlases/regions.ts";
import type { Context } from "../context.ts";
import { type Connection, connectionOf, PageArgs, paginate, paginateList } from "../graphql/connection.ts";
import { COSTLY } from "../graphql/query-limits.ts";
import { importServices } from "../uploads/uploads.ts";
import { ParticipantType, StudyCountsType, StudyType } from "./study.types.ts";
import { VisitConnection } from "./visit.types.ts";

const ParticipantConnection = connectionOf("Participant", () => ParticipantType);

function mentions({ participantId, site, family, sex }: Visit, sought: string): boolean {
  return sex === sought || [participantId, site, family].some((text) => text?.toLowerCase().includes(sought));
}

@Resolver(() => StudyType)
export class StudyResolver {
  @Requires("viewer")
  @Query(() => [StudyType], { description: "The studies that you may see, by name." })
  studies(@Ctx() { db, principal }: Context): Promise<Study[]> {
    return listStudies(db, principal.scope);
  }

  @Requires("viewer")
  @Query(() => StudyType, { description: "One study." })
  study(
    @Arg("name", () => String, { description: "Its name or id." }) name: string,
    @Ctx() context: Context,
  ): Promise<Study> {
    return requireStudy(context, name);
  }

  @Requires("admin")
  @Mutation(() => ID, {
    description: "Deletes a study for good, with every cohort and run that drew on it. Returns its id.",
  })
  async deleteStudy(
    @Arg("study", () => String, { description: "Its name or id." }) name: string,
    @Ctx() context: Context,
  ): Promise<string> {
    const study = await requireStudy(context, name);
    await context.audit("delete study", study.name);
    await deleteStudy(importServices(context), study);
    return study.id;
  }

  @FieldResolver(() => AtlasType, { description: "The atlas of all its measurements." })
  atlas(@Root() study: Study, @Ctx() context: Context): Promise<Atlas> {
    return loadAtlas(context, study.atlasId);
  }

  @FieldResolver(() => StudyCountsType, { description: "What it holds." })
  counts(@Root() { id }: Study, @Ctx() { db }: Context): Promise<StudyCounts> {
    return catalogued(db, `counts ${id}`, [id], () => countStudy(db, id));
  }

  @FieldResolver(() => [String], {
    description: "The columns that an analysis can name.",
    complexity: COSTLY,
  })
  columns(@Root() { id }: Study, @Ctx() { db }: Context): Promise<string[]> {
    return catalogued(db, `columns ${id}`, [id], async () => columnNames(await cataloguedVisits(db, id)));
  }

  @FieldResolver(() => ParticipantConnection, {
    description: "Its people, by their ids.",
    complexity: COSTLY,
  })
  participants(
    @Root() study: Study,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<Participant>> {
    return paginate(page, (slice) => pageOfParticipants(db, study.id, slice));
  }

  @FieldResolver(() => ParticipantType, { nullable: true, description: "One person.", complexity: COSTLY })
  participant(
    @Root() study: Study,
    @Arg("participantId", () => String, { description: "The study's own id for the person." })
    participantId: string,
    @Ctx() { db }: Context,
  ): Promise<Participant | undefined> {
    return findParticipant(db, study.id, participantId);
  }

  @FieldResolver(() => VisitConnection, {
    description: "Its visits, by participant and name.",
    complexity: COSTLY,
  })
  async visits(
    @Root() study: Study,
    @Args(() => PageArgs) page: PageArgs,
    @Arg("search", () => String, {
      nullable: true,
      description: "Part of a participant id, site or family, or a sex.",
    })
    search: string | null,
    @Ctx() { db }: Context,
  ): Promise<Connection<Visit>> {
    const visits = await cataloguedVisits(db, study.id);
    const sought = search?.trim().toLowerCase();
    return paginateList(page, sought ? visits.filter((visit) => mentions(visit, sought)) : visits);
  }
}
