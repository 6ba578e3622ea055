/** @typedef {{from: string, text: string, number: number}} Reference */
/**
 * @typedef {{actions: {name: string, channel: string, external: boolean}[], lasts?: number, lastsFor?: string,
 *   waits?: boolean, at?: Reference, with?: {name: string, value: Reference}[]}} Step
 */
/**
 * @typedef {{tooth: (Tooth|undefined), needs: string[], resumes: boolean, rests: boolean, sequence: boolean, begun: boolean,
 *   active: boolean, step: ?Step, elapsed: number, failed: boolean, done: boolean[], run: number, target: string}} Mode
 */
/**
 * @typedef {{action: string, channel: string, tooth: string, target: string, unseen: string, place: ?number[],
 *   values: Object<string, Value>, external: boolean, run: number, begins: boolean}} Act
 */

/** @type {Object<string, Mode>} */ var modes = {};
/** @type {Mode[]} */ var allModes = [];
/** @type {Act[]} */ var running = [];
var runs = 0;

/** @type {function({id: string, tooth: number, needs: string[], resumes: boolean, rests: boolean, sequence: boolean}): void} */
function addMode(described) {
  allModes.push(modes[described.id] = {tooth: allTeeth[described.tooth], needs: list(described.needs), resumes: described.resumes,
    rests: described.rests, sequence: described.sequence, begun: false, active: false, step: null, elapsed: 0, failed: false,
    done: [], run: 0, target: ''});
}

/** @type {function(Mode): boolean} */
function hasChannels(mode) { return mode.needs.every(function (state) { return In(state); }); }

/** @type {function(Mode): boolean} */
function starts(mode) { return !mode.begun && hasChannels(mode); }

/** @type {function(Mode): boolean} */
function forgets(mode) { return !(mode.begun && (mode.resumes || mode.rests)) && !hasChannels(mode); }

/** @type {function(Mode): boolean} */
function finished(mode) { return mode.begun && !mode.step; }

/** @type {function(Mode): void} */
function restart(mode) { mode.begun = mode.active = false; }

/** @type {function(Tooth): void} ends all its modes, so that it is released and rests */
function giveUp(tooth) {
  allModes.forEach(function (mode) {
    if (mode.tooth !== tooth) return;
    mode.begun = true;
    mode.step = null;
  });
}

/** @type {function(Tooth): void} what it has done so far was for another body */
function retarget(tooth) {
  allModes.forEach(function (mode) {
    if (mode.tooth !== tooth || !mode.sequence || !mode.begun) return;
    mode.begun = false;
    if (mode.rests) giveUp(tooth);
  });
}

/** @type {function(): void} to begin again after an interruption would be a way round a cooldown */
function interrupt() {
  allModes.forEach(function (mode) {
    if (mode.rests && !mode.resumes && mode.active && mode.begun && mode.step && !hasChannels(mode)) giveUp(mode.tooth);
  });
}

/** @type {function(Mode): void} */
function begin(mode) {
  mode.begun = true;
  mode.elapsed = 0;
}

/** @type {function(Mode, ?Step): void} */
function enter(mode, step) {
  // An "otherwise" that has failed has nothing to hand over to, and starts again.
  if (!step && mode.failed && !mode.tooth) mode.begun = false;
  mode.step = step;
  mode.run = 0;
  mode.done = [];
}

/** @type {function(Mode, number): void} also takes in the outcomes of the mode's external actions */
function passTime(mode, time) {
  mode.failed = false;
  if (!mode.active || !mode.step) return;
  mode.elapsed += time;
  list(frame.outcomes).forEach(function (outcome) {
    mode.step.actions.forEach(function (one, i) {
      if (!one.external || (outcome.run ? outcome.run !== mode.run + i : outcome.action !== one.name)) return;
      mode.done[i] = true;
      mode.failed = mode.failed || !!outcome.failed;
      running = running.filter(function (act) { return act.run !== mode.run + i; });
    });
  });
}

/** @type {function(Mode): boolean} */
function reported(mode) { return mode.step.waits && mode.step.actions.every(function (one, i) { return !one.external || mode.done[i]; }); }

/** @type {function(Step): number} */
function durationOf(step) { return step.lastsFor ? Math.max(0, microseconds(Number(parameter(step.lastsFor)))) : step.lasts || 0; }

/** @type {function(Mode): boolean} a step with no time lasts until it is reported done, or else for one tick */
function over(mode) {
  if (!mode.active || !mode.step) return false;
  if (reported(mode)) return true;
  var duration = durationOf(mode.step);
  return !(duration === 0 && mode.step.waits) && mode.elapsed >= duration;
}

/** @type {function(Mode): void} what is left of the time counts toward the next step */
function goOn(mode) {
  var duration = durationOf(mode.step);
  mode.elapsed = reported(mode) || duration === 0 ? 0 : Math.min(limits.owed, mode.elapsed - duration);
}

/** @type {function(Reference, Mode): (Value|undefined)} */
function resolve(reference, mode) {
  switch (reference.from) {
    case 'threshold': return parameter(reference.text);
    case 'mine': return own(frame.vars, reference.text);
    case 'its': return mode.tooth && mode.tooth.vars[reference.text];
    default: return reference.text || reference.number;
  }
}

/** @typedef {{target: string, unseen: string, place: ?number[]}} Aim */

/** @type {function(string, boolean, ?number[]): Aim} a game that was given a hidden body as a target would find it wherever it hides */
function aimAt(id, hidden, place) { return {target: hidden ? '' : id, unseen: hidden ? id : '', place: place}; }

/** @type {function(Mode): Aim} */
function aim(mode) {
  var at = mode.step.at, tooth = mode.tooth;
  if (at && at.from !== 'there') {
    var value = resolve(at, mode), id = value === undefined ? '' : String(value), named = bodyOf(id);
    return aimAt(id, !!(named && named.remembered), placeOf(named));
  }
  if (!tooth || at) return aimAt('', false, tooth ? tooth.firstSeen : null);
  var bound = bodyOf(tooth.body), gone = !bound && (!!frame.bodies || list(senses).length > 0);
  return aimAt(tooth.body, gone || !!(bound && bound.remembered), tooth.lastSeen);
}

/** @type {function(Mode): void} */
function perform(mode) {
  var aimed = aim(mode), id = aimed.target || aimed.unseen, begins = mode.run === 0 || mode.target !== id, values = {};
  if (begins) {
    mode.run = runs + 1;
    mode.target = id;
    runs += mode.step.actions.length;
  }
  (mode.step.with || []).forEach(function (given) {
    var value = resolve(given.value, mode);
    if (value !== undefined) Object.defineProperty(values, given.name, {value: value, enumerable: true, configurable: true, writable: true});
  });
  mode.step.actions.forEach(function (one, i) {
    if (mode.done[i]) return;
    running.push({action: one.name, channel: one.channel, tooth: mode.tooth ? mode.tooth.name : '', target: aimed.target,
      unseen: aimed.unseen, place: aimed.place, values: values, external: one.external, run: mode.run + i, begins: begins});
  });
}

/** @type {function(string, string): number} by code point, as everywhere else */
function alphabetical(one, other) {
  var key = function (text) { return text.replace(/[\ud800-\udbff]/g, '\uffff$&'); };
  return key(one) < key(other) ? -1 : Number(key(one) > key(other));
}

/** @type {function(): void} */
function decide() {
  var before = running;
  running = [];
  allModes.forEach(function (mode) {
    mode.active = hasChannels(mode);
    if (!mode.active) mode.run = 0;
    else if (mode.step) perform(mode);
  });
  acts = running;
  cancelled = before.filter(function (old) { return !running.some(function (act) { return act.run === old.run; }); });
  cancelled.forEach(function (act) { act.begins = false; });
  action = running.map(function (act) { return act.action; }).sort(alphabetical).join('+');
}
