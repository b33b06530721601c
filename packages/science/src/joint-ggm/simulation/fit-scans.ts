import type { Settings } from "../edges/methods.ts";
import { fitJointGgm, type JointFit } from "../fit.ts";
import { planBlocks, testBlock } from "../participants/blocks.ts";
import { participantEvidence } from "../participants/evidence.ts";
import { type Scans, selectForScans } from "../participants/plan.ts";
import type { Roster } from "../roster.ts";

/** The stages that the compute service spreads over threads, one after another, for simulation studies. */
export function fitScans(scans: Scans, roster: Roster, settings: Settings): JointFit {
  const { correlations } = scans;
  const input = {
    correlations,
    neighbourhoods: selectForScans(scans, roster),
    rosters: [roster],
    ordered: settings.ordered,
  };
  const blocks = planBlocks(input.neighbourhoods, correlations.length).map(
    (nodes) => testBlock(input, nodes)[0],
  );
  return fitJointGgm(participantEvidence(scans, roster, blocks, settings.ordered), settings);
}
