import type { Atlas, Study, Visit } from "@commissure/graph-db/model";
import { columnOf } from "@commissure/science/edge-model/outcomes";
import { concatenate } from "@commissure/science/statistics/descriptive";
import { visitColumn } from "../../data/columns.ts";
import { MEASURES, type MeasureName } from "../../measures/catalogue.ts";
import { blockNames, blocksOf } from "../../models/outcomes.ts";
import { type Column, type Table, visitTable } from "../../results/table.ts";
import type { Measured } from "./summary.ts";

interface People {
  visits: Visit[];
  studies: Study[];
}

function tableOf(name: string, description: string, { visits, studies }: People, columns: Column[]): Table {
  const study = {
    name: "study",
    description: "The study's name.",
    values: visitColumn(visits, studies, "study").values,
  };
  return visitTable(name, description, visits, [study, ...columns]);
}

function wholeColumn(name: MeasureName, values: Float64Array): Column {
  const { description, shape } = MEASURES[name];
  return {
    name: name.replaceAll("-", "_"),
    description: shape === "regions" ? `${description} Averaged over regions.` : description,
    values,
  };
}

export function wholeBrainTables(measured: Measured[], people: People, densities: number[]): Table[] {
  const single = measured.filter(({ name }) => MEASURES[name].shape !== "blocks");
  const repeated = { ...people, visits: densities.flatMap(() => people.visits) };
  return [
    tableOf(
      "visits",
      "Each visit's whole-brain measures; graph measures are averaged across the densities.",
      people,
      single.map(({ name, whole }) => wholeColumn(name, whole)),
    ),
    tableOf("sweep", "Each visit's graph measures at each density.", repeated, [
      {
        name: "target_density",
        description: "The share of pairs asked for.",
        values: densities.flatMap((density) => people.visits.map(() => density)),
      },
      ...single
        .filter(({ levels }) => levels.length > 0)
        .map(({ name, levels }) => wholeColumn(name, concatenate(levels))),
    ]),
  ];
}

/** A table with a column for each region or block, or none for a whole-brain measure. */
export function mapTable({ name, areas }: Measured, people: People, atlas: Atlas): Table[] {
  const { shape, description } = MEASURES[name];
  if (shape === "whole" || areas.width === 0) return [];
  const labels =
    shape === "regions" ? atlas.regions.map((region) => region.label) : blockNames(blocksOf(atlas));
  const columns = labels.map((label, at) => ({
    name: label,
    description: `Its ${name}.`,
    values: new Float32Array(columnOf(areas, at)),
  }));
  return [tableOf(name, description, people, columns)];
}
