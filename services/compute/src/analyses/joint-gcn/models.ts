/** Every model that a run can score, with its title. */
export const MODEL_TITLES = {
  "joint-gcn": "Joint-GCN",
  mean: "Training mean or majority",
  covariates: "Covariates only",
  ridge: "Ridge on the edges",
  "shared-coupling": "Joint-GCN with one coupling for everyone",
  "all-pairs": "Joint-GCN with all-pairs coupling",
  "gcn-fc": "GCN on FC",
  "gcn-sc": "GCN on SC",
  "mv-gcn": "MV-GCN",
  "svm-fc": "SVM on FC",
  "svm-sc": "SVM on SC",
  "mlp-fc": "MLP on FC",
  "mlp-sc": "MLP on SC",
  "multimodal-mlp": "Multi-modal MLP",
  "matrix-ae": "Matrix-AE",
  "scp-gcn": "SCP-GCN",
  ubnfs: "UBNfs (an approximation)",
};

export type ModelName = keyof typeof MODEL_TITLES;

export const MODEL_NAMES = Object.keys(MODEL_TITLES) as ModelName[];

export const BASELINES: ModelName[] = ["mean", "covariates", "ridge"];

/** Joint-GCN and the baselines, then those that were asked for. */
export function modelsToRun(wanted: (ModelName | "all")[]): ModelName[] {
  return MODEL_NAMES.filter(
    (name) =>
      name === "joint-gcn" || BASELINES.includes(name) || wanted.includes(name) || wanted.includes("all"),
  );
}
