import type { Connectomes } from "@commissure/science/joint-gcn/graph";
import { harmonise } from "@commissure/science/joint-gcn/harmonise";
import { personalCouplingOf, predictWithModel } from "@commissure/science/joint-gcn/model";
import { prepareScans } from "@commissure/science/joint-gcn/scans";
import { firstIntegers } from "@commissure/science/prediction/problem";
import type { Task } from "../../jobs/task.ts";
import type { Pipeline } from "../joint-gcn/fit-task.ts";

interface NewScans {
  connectomes: Connectomes;
  sites: string[];
  covariates: Float32Array;
}

export const predictTask: Task<Pipeline, NewScans, { predicted: Float64Array; personal: Float32Array }> = {
  name: "joint-gcn-apply/predict",
  run: ({ network, harmonisation }, { connectomes, sites, covariates }) => {
    const scans = prepareScans(harmonisation ? harmonise(harmonisation, connectomes, sites) : connectomes);
    const rows = firstIntegers(scans.count);
    return {
      predicted: predictWithModel(network, scans, covariates, rows),
      personal: personalCouplingOf(network, scans, rows),
    };
  },
};
