/** The prior of a pair's path: whether its edge is on or off in each group, and how strong it is. */
export interface StatusPrior {
  start: number;
  appear: number;
  vanish: number;
  /** The probability of each signed strength. */
  effects: Float64Array;
}

/** Sums of prior × likelihood over one pair's paths. Divided by `total`, they are posterior expectations. */
export abstract class PathSums {
  total = 0;
  /** The path that is off in every group. */
  silent = 0;
  /** The paths that are on in every group. */
  steady = 0;
  started = 0;
  appeared = 0;
  couldAppear = 0;
  vanished = 0;
  couldVanish = 0;
  readonly on: Float64Array;
  readonly off: Float64Array;
  /** Without the silent path, which says nothing about strength. */
  readonly byEffect: Float64Array;

  constructor(groupCount: number, effectCount: number) {
    this.on = new Float64Array(groupCount);
    this.off = new Float64Array(groupCount);
    this.byEffect = new Float64Array(effectCount);
  }

  /** Reads one pair's densities, laid out as `Emissions` writes them. */
  abstract sum(densities: Float64Array, offset: number, prior: StatusPrior): void;
}

/** Ordered groups: the status is a Markov chain, summed by the forward–backward algorithm. */
export class ChainSums extends PathSums {
  private readonly forwardOff = new Float64Array(this.on.length);
  private readonly forwardOn = new Float64Array(this.on.length);

  sum(densities: Float64Array, offset: number, { start, appear, vanish, effects }: StatusPrior): void {
    const { on, off, byEffect, forwardOff, forwardOn } = this;
    const groups = on.length;
    const stayOff = 1 - appear;
    const stayOn = 1 - vanish;
    let silent = (1 - start) / stayOff;
    for (let k = 0; k < groups; k++) {
      silent *= stayOff * densities[offset + k];
      on[k] = 0;
      off[k] = 0;
    }
    let steady = 0;
    let appeared = 0;
    for (let effect = 0; effect < effects.length; effect++) {
      const row = offset + (effect + 1) * groups;
      let isOff = effects[effect] * (1 - start) * densities[offset];
      let isOn = effects[effect] * start * densities[row];
      let alwaysOn = isOn;
      for (let k = 1; k < groups; k++) {
        forwardOff[k] = isOff;
        forwardOn[k] = isOn;
        const nextOff = (isOff * stayOff + isOn * vanish) * densities[offset + k];
        isOn = (isOff * appear + isOn * stayOn) * densities[row + k];
        isOff = nextOff;
        alwaysOn *= stayOn * densities[row + k];
      }
      steady += alwaysOn;
      byEffect[effect] = Math.max(0, isOff + isOn - effects[effect] * silent);
      let restOff = 1;
      let restOn = 1;
      for (let k = groups - 1; k > 0; k--) {
        off[k] += isOff * restOff;
        on[k] += isOn * restOn;
        const viaOff = restOff * densities[offset + k];
        const viaOn = restOn * densities[row + k];
        isOff = forwardOff[k];
        isOn = forwardOn[k];
        appeared += isOff * appear * viaOn;
        restOff = stayOff * viaOff + appear * viaOn;
        restOn = vanish * viaOff + stayOn * viaOn;
      }
      off[0] += isOff * restOff;
      on[0] += isOn * restOn;
    }
    this.total = on[0] + off[0];
    this.silent = silent;
    this.steady = steady;
    this.started = on[0];
    this.appeared = appeared;
    this.vanished = Math.max(0, appeared + on[0] - on[groups - 1]);
    this.couldAppear = 0;
    this.couldVanish = 0;
    for (let k = 0; k < groups - 1; k++) {
      this.couldAppear += off[k];
      this.couldVanish += on[k];
    }
  }
}

/** Unordered groups: a pair has a usual status, from which each group departs on its own. */
export class ExchangeableSums extends PathSums {
  sum(densities: Float64Array, offset: number, { start, appear, vanish, effects }: StatusPrior): void {
    const { on, off, byEffect } = this;
    const groups = on.length;
    let silent = 1;
    for (let k = 0; k < groups; k++) silent *= densities[offset + k];
    this.silent = silent * ((1 - start) * (1 - appear) ** groups + start * vanish ** groups);
    const steadyPrior = (1 - start) * appear ** groups + start * (1 - vanish) ** groups;
    on.fill(0);
    off.fill(0);
    this.total = this.steady = this.started = this.appeared = this.vanished = 0;
    for (let effect = 0; effect < effects.length; effect++) {
      const row = offset + (effect + 1) * groups;
      let usuallyOff = effects[effect] * (1 - start);
      let usuallyOn = effects[effect] * start;
      let alwaysOn = effects[effect] * steadyPrior;
      for (let k = 0; k < groups; k++) {
        usuallyOff *= (1 - appear) * densities[offset + k] + appear * densities[row + k];
        usuallyOn *= vanish * densities[offset + k] + (1 - vanish) * densities[row + k];
        alwaysOn *= densities[row + k];
      }
      byEffect[effect] = Math.max(0, usuallyOff + usuallyOn - effects[effect] * this.silent);
      this.total += usuallyOff + usuallyOn;
      this.steady += alwaysOn;
      this.started += usuallyOn;
      for (let k = 0; k < groups; k++) {
        const absent = densities[offset + k];
        const present = densities[row + k];
        const restOff = usuallyOff / ((1 - appear) * absent + appear * present);
        const restOn = usuallyOn / (vanish * absent + (1 - vanish) * present);
        this.appeared += restOff * appear * present;
        this.vanished += restOn * vanish * absent;
        on[k] += (restOff * appear + restOn * (1 - vanish)) * present;
        off[k] += (restOff * (1 - appear) + restOn * vanish) * absent;
      }
    }
    this.couldAppear = groups * (this.total - this.started);
    this.couldVanish = groups * this.started;
  }
}
