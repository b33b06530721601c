import type { Participant, Study, Visit } from "@commissure/graph-db/model";
import { visitsOfParticipants } from "@commissure/graph-db/visits";
import { Ctx, FieldResolver, Resolver, Root } from "type-graphql";
import { requireStudy } from "../access/lookups.ts";
import type { Context } from "../context.ts";
import { ParticipantType, StudyType } from "./study.types.ts";
import { VisitType } from "./visit.types.ts";

@Resolver(() => ParticipantType)
export class ParticipantResolver {
  @FieldResolver(() => StudyType, { description: "The study that enrolled the person." })
  study(@Root() person: Participant, @Ctx() context: Context): Promise<Study> {
    return requireStudy(context, person.studyId);
  }

  @FieldResolver(() => [VisitType], { description: "The person's visits, by age." })
  visits(@Root() person: Participant, @Ctx() context: Context): Promise<Visit[]> {
    return context.loadBy(visitsOfParticipants, "participantKey", person.id);
  }
}
