import { describe, expect, test } from "vitest";
import { filesOfZip, treeOf } from "../import/files.ts";
import { asText, names, readImport, readTree } from "../testing/read-import.ts";
import { writeZip } from "../writers/zip.ts";

describe("an XCP-D folder", () => {
  const series = [
    [1.5, 2, 4],
    [99, -99, 99],
    [2, 1, 3],
    [4, 3, 1.5],
  ];
  function run(session: string, extra = "", atlas = "seg-A") {
    const stem = `sub-01/${session}/func/sub-01_${session}_task-rest${extra}`;
    return {
      [`${stem}_space-fsLR_${atlas}_stat-mean_timeseries.tsv`]: asText([["a", "b", "c"], ...series]),
      [`${stem}_space-fsLR_${atlas}_den-91k_stat-mean_timeseries.ptseries.nii`]: "repeats the TSV",
      [`${stem}_space-fsLR_${atlas}_stat-pearsoncorrelation_relmat.tsv`]:
        "Node\ta\tb\tc\na\t1\t.5\t.25\nb\t.5\t1\t.75\nc\t.25\t.75\t1\n",
      [`${stem}_space-fsLR_${atlas}_stat-pearsoncorrelation_desc-2volumes_relmat.tsv`]: "a part of the whole",
      [`${stem}_space-fsLR_den-91k_desc-denoised_bold.dtseries.nii`]: "an image",
      [`${stem}_space-fsLR_den-91k_desc-denoised_bold.json`]: '{"NuisanceParameters": "36P"}',
      [`${stem}_outliers.tsv`]: "framewise_displacement\n0\n1\n0\n0\n",
      [`${stem}_motion.tsv`]: "trans_x\tframewise_displacement\n0\tn/a\n0\t0.5\n0\t0.125\n0\t0.125\n",
    };
  }
  const folder = {
    ...run("ses-1"),
    ...run("ses-2"),
    "participants.tsv": "participant_id\tage\tsex\nsub-01\t12\tF\n",
  };

  test("gives censored series, FC, motion and denoising, and no image travels", async () => {
    const { visits, plan, picked, problems } = await readImport(folder);
    expect(problems).toEqual([]);
    expect(visits[0].timeseries).toMatchObject({
      values: series.toSpliced(1, 1).flat(),
      frames: 3,
      motion: 0.25,
    });
    expect(visits[0].fc).toMatchObject({ values: [0.5, 0.25, 0.75], measure: "r", frames: 3 });
    expect(plan.preprocessing).toEqual({ pipeline: "XCP-D", globalSignalRegression: "yes" });
    expect(picked.filter((name) => /\.nii|volumes/.test(name))).toEqual([]);
  });

  const stem = "sub-01/ses-1/func/sub-01_ses-1_task-rest";
  const quality = {
    [`${stem}_space-fsLR_den-91k_desc-linc_qc.tsv`]: "mean_fd\tnum_retained_volumes\n0.5\t3\n",
  };

  test("gives filtered motion, with or without a quality file", async () => {
    const motion = "framewise_displacement\tframewise_displacement_filtered\n0\t0\n1\t0.25\n";
    const { visits } = await readImport({ ...folder, ...quality, [`${stem}_motion.tsv`]: motion });
    expect(visits[0].fc.motion).toBe(0.125);
  });

  test("gives each visit its own repetition time, and joined runs that of their parts", async () => {
    const sidecar = (session, extra, fields) => ({
      [`sub-01/${session}/func/sub-01_${session}_task-rest${extra}_space-fsLR_den-91k_desc-denoised_bold.json`]:
        JSON.stringify(fields),
    });
    const { visits, plan } = await readImport({
      ...folder,
      ...sidecar("ses-1", "", { Sources: [] }),
      ...sidecar("ses-1", "_dir-AP_run-1", { RepetitionTime: 0.8, NuisanceParameters: "acompcor" }),
      ...sidecar("ses-2", "", { RepetitionTime: "2" }),
      ...sidecar("ses-2", "_acq-other", { RepetitionTime: 3 }),
    });
    expect(visits.map(({ fc, timeseries }) => [fc.repetitionTime, timeseries.repetitionTime])).toEqual([
      [0.8, 0.8],
      [2, 2],
    ]);
    expect(plan.preprocessing.globalSignalRegression).toBe("no");
  });

  test("does not give a matrix of some volumes the frames of its whole run", async () => {
    const name = `${stem}_space-fsLR_seg-A_stat-pearsoncorrelation_desc-2volumes_relmat.tsv`;
    const files = { ...run("ses-1"), ...quality, [name]: "1 .5 .5\n.5 1 .5\n.5 .5 1" };
    expect((await readImport(files, { "bids.desc": "2volumes" })).visits[0].fc).toMatchObject({
      file: name,
      frames: undefined,
    });
  });

  test.each([
    ["trans_x\tglobal_signal", "yes"],
    ["trans_x\tcsf", "no"],
  ])(
    "with the regressors %j and no named strategy, had global signal regression: %s",
    async (header, answer) => {
      const files = {
        ...folder,
        [`${stem}_space-fsLR_den-91k_desc-denoised_bold.json`]: "{}",
        [`${stem}_design.tsv`]: `${header}\n0\t0\n`,
      };
      expect((await readImport(files)).plan.preprocessing.globalSignalRegression).toBe(answer);
    },
  );

  test("is not censored twice", async () => {
    const name = Object.keys(folder)[0];
    const { visits } = await readImport({
      ...folder,
      [name]: asText([["a", "b", "c"], ...series.toSpliced(1, 1)]),
    });
    expect(visits[0].timeseries.frames).toBe(3);
  });

  test("never copies the baseline age to later visits", async () => {
    const ages = async (files, settings = {}) =>
      (await readImport(files, settings)).visits.map(({ age, sex }) => [age, sex]);
    expect(await ages(folder)).toEqual([
      [undefined, "female"],
      [undefined, "female"],
    ]);
    expect(await ages(folder, { baselineVisit: "1" })).toEqual([
      [12, "female"],
      [undefined, "female"],
    ]);
    expect(await ages({ ...run("ses-2"), "participants.tsv": folder["participants.tsv"] })).toEqual([
      [undefined, "female"],
    ]);
    const sessions = { "sub-01/sub-01_sessions.tsv": "session_id\tage_at_scan\nses-1\t12\nses-2\t14\n" };
    expect(await ages({ ...folder, ...sessions })).toEqual([
      [12, "female"],
      [14, "female"],
    ]);
  });

  test("takes the unit of age from the sidecar", async () => {
    const files = {
      ...run("ses-1"),
      "participants.tsv": folder["participants.tsv"],
      "participants.json": '{"age": {"Units": "month"}}',
    };
    expect((await readImport(files)).visits[0].age).toBe(1);
  });

  test.each(["sessions.json", "sub-01/sub-01_sessions.json"])(
    "takes the unit of sessions' ages from %s",
    async (sidecar) => {
      const files = {
        ...run("ses-1"),
        "sub-01/sub-01_sessions.tsv": "session_id\tage\nses-1\t18\n",
        [sidecar]: '{"age": {"Description": "Age at the scan, in months"}}',
      };
      expect((await readImport(files)).visits[0].age).toBe(1.5);
    },
  );

  test("asks which atlas, and then which run", async () => {
    const files = {
      ...run("ses-1", "_run-1"),
      ...run("ses-1", "_run-2"),
      ...run("ses-1", "_run-1", "atlas-B"),
    };
    expect((await readImport(files)).questions).toMatchObject([{ key: "bids.atlas", options: ["A", "B"] }]);
    expect((await readImport(files, { "bids.atlas": "A" })).questions).toMatchObject([
      { key: "bids.run", options: ["1", "2", "separate"] },
    ]);
    expect(names(await readImport(files, { "bids.atlas": "A", "bids.run": "separate" }))).toEqual([
      "sub-01 ses-1_run-1",
      "sub-01 ses-1_run-2",
    ]);
    expect(
      (await readImport({ ...files, ...run("ses-1") }, { "bids.atlas": "A" })).visits[0].fc.file,
    ).not.toContain("run-");
  });

  test("is the same in a zip archive", async () => {
    const entries = Object.entries(folder).map(([name, content]) => ({ name: `xcp_d/${name}`, content }));
    const { readable, writable } = new TransformStream();
    const [archive] = await Promise.all([new Response(readable).blob(), writeZip(entries, writable)]);
    expect((await readTree(treeOf(await filesOfZip(archive)), { settings: {} })).visits).toEqual(
      (await readImport(folder)).visits,
    );
  });
});
