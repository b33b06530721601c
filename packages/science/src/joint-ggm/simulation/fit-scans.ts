import type { Settings } from "../edges/methods.ts";
import { fitJointGgm, type JointFit } from "../fit.ts";
import { planBlocks, testBlock } from "../participants/blocks.ts";
import { participantEvidence } from "../participants/evidence.ts";
import { personalPartials } from "../participants/partials.ts";
import { planConditioning, type Scans } from "../participants/plan.ts";
import type { Roster } from "../roster.ts";

/** The stages that the compute service spreads over threads, one after another, for simulation studies. */
export function fitScans(scans: Scans, roster: Roster, settings: Settings): JointFit {
  const partials = personalPartials(planConditioning(scans, roster), scans.correlations);
  const input = { partials, rosters: [roster], ordered: settings.ordered };
  const blocks = planBlocks(partials).map((block) => testBlock(input, block)[0]);
  return fitJointGgm(participantEvidence(scans, roster, blocks, settings.ordered), settings);
}
