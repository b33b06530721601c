import {
  formulaColumns,
  parseFormula,
  parseTerm,
  sameTerm,
  type Term,
  termName,
} from "@commissure/science/edge-model/formula";
import { type DesignColumn, levelsOf, type Variable } from "@commissure/science/statistics/design";
import { covariateNotes, quantityNotes, visitColumn } from "../../data/columns.ts";
import { RequestError } from "../../errors.ts";
import {
  covariateVariable,
  type Frame,
  loneSiteNotes,
  presentCovariates,
  recordedCovariates,
  variableOf,
  withColumns,
} from "../../models/frame.ts";
import { contrastModel, type NamedContrast } from "./contrasts.ts";
import type { Parameters } from "./parameters.ts";

export interface EdgeDesign {
  frame: Frame;
  /** The model as fitted, site included. */
  formula: string;
  columns: DesignColumn[];
  site: Variable | null;
  contrasts: NamedContrast[];
  notes: string[];
}

const MOST_CONTRASTS = 6;

const columnsOf = (terms: Term[]): string[] => [...new Set(terms.flat().map((factor) => factor.column))];

/** The model's terms, under the data's spelling of each column. A replication drops covariates that it lacks. */
function chooseTerms(
  frame: Frame,
  { model, test }: Parameters,
  replicating: boolean,
): { terms: Term[]; tested: Term; notes: string[] } {
  const { visits, studies } = frame;
  const spell = (term: Term): Term =>
    term.map((factor) => ({ ...factor, column: visitColumn(visits, studies, factor.column).name }));
  const wanted = spell(parseTerm(test));
  const usual = model ? { columns: [], notes: [] } : recordedCovariates(frame, ["age", "sex", "motion"]);
  const written = parseFormula(model || [test, ...usual.columns].join("+"));
  const named = columnsOf(written);
  const kept = replicating ? presentCovariates(frame, named) : { columns: named, notes: [] };
  const spelled = written
    .filter((term) => term.every(({ column }) => kept.columns.includes(column)))
    .map(spell);
  const terms = spelled.filter((term, at) => spelled.findIndex((other) => sameTerm(other, term)) === at);
  const asFactors = (term: Term): Term =>
    term.map((factor) => (factor.form === "factor" ? { ...factor, form: "plain" } : factor));
  const tested =
    terms.find((term) => sameTerm(term, wanted)) ?? terms.find((term) => sameTerm(asFactors(term), wanted));
  if ((tested ?? wanted).some(({ form }) => form === "spline")) {
    throw new RequestError(
      "A spline has no single effect to test. Use the analysis trajectories with measure=edge.",
    );
  }
  if (!tested)
    throw new RequestError(
      `The model has no term "${test}" to test. Its terms are: ${terms.map(termName).join(", ")}.`,
    );
  return { terms, tested, notes: [...usual.notes, ...kept.notes] };
}

function withReference(variable: Variable, reference: string): Variable {
  const levels = [...new Set(Array.from(variable.values, String))].sort();
  const first = levels.find((level) => level.toLowerCase() === reference.toLowerCase());
  if (first === undefined) return variable;
  return { ...variable, levels: [first, ...levels.filter((level) => level !== first)] };
}

/** `sex[male]` becomes `sex (male − female)`, so that a name says what was subtracted from what. */
function describeColumn(
  column: DesignColumn,
  tested: Term,
  variables: Map<string, Variable>,
): Omit<NamedContrast, "model"> {
  const references = tested.flatMap(({ column: name, form }) => {
    const variable = variables.get(name) as Variable;
    return (
      levelsOf(
        form === "factor" ? { ...variable, values: Array.from(variable.values, String) } : variable,
      )?.[0] ?? []
    );
  });
  const per = tested
    .filter(({ column: name, form }) => form !== "factor" && !levelsOf(variables.get(name) as Variable))
    .map(
      ({ column: name, form }) =>
        ` per ${{ age: "year", motion: "mm" }[name] ?? `unit of ${name}`}${form === "square" ? "²" : ""}`,
    );
  const name = column.name.replaceAll(
    /\[(.*?)\](?=:|$)/g,
    (_, level) => ` (${level} − ${references.shift()})`,
  );
  return { name, per: per.join("") };
}

/** The columns that are only adjusted for, and whose form the model leaves open. */
function plainCovariates(terms: Term[], tested: Term): string[] {
  const settled = columnsOf([tested, terms.flat().filter(({ form }) => form !== "plain")]);
  return columnsOf(terms).filter((column) => !settled.includes(column));
}

function modelNotes(
  { visits, studies }: Frame,
  terms: Term[],
  tested: Term,
  variables: Map<string, Variable>,
): string[] {
  const quantities = tested.filter(({ column, form }) => form === "plain" && !variables.get(column)?.levels);
  const within = terms.filter(
    (term) =>
      term !== tested &&
      tested.every((own) => term.some(({ column }) => column === own.column)) &&
      term.length > tested.length,
  );
  return [
    ...quantities.flatMap(({ column }) => quantityNotes(visitColumn(visits, studies, column))),
    ...covariateNotes(visits, studies, plainCovariates(terms, tested)),
    ...within.map(
      (term) =>
        `Beside ${termName(term)}, the tested effect is that in the first group and at the mean of any quantity.`,
    ),
  ];
}

export function designEdgeModel(available: Frame, parameters: Parameters, replicating: boolean): EdgeDesign {
  const { reference, sites, robust } = parameters;
  const { terms: written, tested, notes } = chooseTerms(available, parameters, replicating);
  const isSite = (term: Term): boolean => termName(term) === "site";
  const terms = written.filter((term) => term === tested || !isSite(term));
  const needed = [...columnsOf(terms), ...(parameters.blocks ? [parameters.blocks] : [])];
  const frame = withColumns(available, needed);
  const covariates = plainCovariates(terms, tested);
  const variables = new Map(
    columnsOf(terms).map((column) => [
      column,
      (covariates.includes(column) ? covariateVariable : variableOf)(frame, column),
    ]),
  );
  if (reference !== undefined) {
    for (const { column } of tested)
      variables.set(column, withReference(variables.get(column) as Variable, reference));
    if (!tested.some(({ column }) => variables.get(column)?.levels)) {
      throw new RequestError(`"${termName(tested)}" has no group "${reference}" to use as the reference.`);
    }
  }
  const places = variableOf(frame, "site");
  const modelled =
    !isSite(tested) &&
    (sites !== "ignore" || written.some(isSite)) &&
    new Set(Array.from(places.values)).size > 1;
  const site = modelled ? places : null;
  const blocks = parameters.blocks
    ? {
        name: "blocks",
        values: visitColumn(frame.visits, frame.studies, parameters.blocks).values.map(String),
      }
    : undefined;

  const columns = formulaColumns(terms, (column) => variables.get(column) as Variable);
  const candidates = columns.filter((column) => column.term === termName(tested));
  if (candidates.length > MOST_CONTRASTS) {
    throw new RequestError(
      `"${termName(tested)}" has more than ${MOST_CONTRASTS + 1} groups. Test fewer, by analysing a cohort.`,
    );
  }
  const described = candidates.map((column) => ({
    ...describeColumn(column, tested, variables),
    model: contrastModel(
      column,
      columns.filter((other) => other !== column),
      { visits: frame.visits, site, blocks, robust },
    ),
  }));
  const contrasts = described.filter((contrast): contrast is NamedContrast => contrast.model !== null);
  const formula = [...terms.map(termName), ...(site ? ["site"] : [])].join(" + ");
  if (contrasts.length === 0) {
    throw new RequestError(
      `"${termName(tested)}" cannot be tested in the model ${formula}: it does not vary apart from the other terms, or too few visits remain. If it follows site, test an effect within each study and use replicate.`,
    );
  }
  const skipped = described
    .filter(({ model }) => !model)
    .map(({ name }) => `${name} could not be told from the other terms, and was not tested.`);
  return {
    frame,
    formula,
    columns,
    site,
    contrasts,
    notes: [
      ...notes,
      ...skipped,
      ...(blocks && contrasts.some(({ model }) => model.units)
        ? [
            "The setting blocks was not needed: signs were flipped by family or participant, which moves no visit.",
          ]
        : []),
      ...modelNotes(frame, terms, tested, variables),
      ...loneSiteNotes(frame, site),
    ],
  };
}
