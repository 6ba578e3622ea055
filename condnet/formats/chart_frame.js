/** @typedef {number|string} Value */
/** @typedef {{id: string, x?: number, y?: number, z?: number, vars?: Object<string, Value>, remembered?: boolean}} Body */
/** @typedef {{action?: string, run?: number, failed?: boolean}} Outcome */
/**
 * What comes with a tick.
 * @typedef {{time: number, stimuli?: Object<string, boolean|string[]>, agent?: string, seed?: number, vars?: Object<string, Value>,
 *   bodies?: Body[], outcomes?: Outcome[], phase?: string, away?: boolean}} Frame
 */

/** @type {Frame} */ var frame = {time: 0};
/** @type {?number} in microseconds */ var now = null;
/** @type {{state: number}} */ var random = {state: 1};
/** @type {Object<string, number>} the parameters' values for this agent, unless it sets them */ var defaults = Object.create(null);
/** @type {Object<string, number>} when each was started */ var timers = {};
var drawn = 0, rounds = 0, fired = false, newTick = false;

/** @type {function(Object|undefined, string): *} */
function own(object, name) { return object && Object.prototype.hasOwnProperty.call(object, name) ? object[name] : undefined; }

/** @type {function(*): Array} */
function list(items) { return Array.prototype.slice.call(items || []); }

/** @type {function(number): number} */
function microseconds(seconds) { return Math.floor(Math.max(-limits.seconds, Math.min(limits.seconds, seconds)) * 1e6 + 0.5); }

/** @type {function(number, number): boolean} */
function passed(since, seconds) { return now - since >= microseconds(seconds); }

/** @type {function({state: number}): number} a Park-Miller generator */
function draw(generator) {
  generator.state = generator.state * 48271 % 2147483647;
  return generator.state / 2147483647;
}

/** @type {function(number, string): {state: number}} */
function seeded(seed, name) {
  var state = (seed % 2147483647 + 2147483647) % 2147483647;
  (encodeURIComponent(name).match(/%..|./g) || []).forEach(function (piece) {
    state = (state * 48271 + (piece.length > 1 ? parseInt(piece.slice(1), 16) : piece.charCodeAt(0))) % 2147483647;
  });
  var generator = {state: state % 2147483646 + 1};
  for (var i = 0; i < 3; i++) draw(generator);
  return generator;
}

/** @type {function(string): Value} */
function parameter(name) {
  var value = own(frame.vars, name);
  return value === undefined ? defaults[name] : value;
}

/** @type {function(string): (Body|undefined)} */
function bodyOf(id) { return list(frame.bodies).filter(function (body) { return body.id === id; })[0]; }

/** @type {function(Body|undefined): ?number[]} */
function placeOf(body) { return body && body.x !== undefined ? [body.x, body.y || 0, body.z || 0] : null; }

/** @type {function(Frame): string} */
function faultOf(tick) {
  if (!tick || typeof tick.time !== 'number' || !isFinite(tick.time)) return 'a tick needs its time, in seconds';
  if (now !== null && microseconds(tick.time) < now) return 'time went back from ' + now / 1e6 + ' s to ' + tick.time + ' s';
  var faults = Object.keys(tick.stimuli || {}).map(function (name) {
    return list(stimuli).some(function (stimulus) { return stimulus.name === name; }) ? '' : 'there is no stimulus "' + name + '"';
  });
  if (tick.phase && list(phases).indexOf(tick.phase) < 0) faults.push('there is no phase "' + tick.phase + '"');
  list(thresholds).forEach(function (threshold) {
    var value = own(tick.vars, threshold.name), isNumber = threshold.unit !== 'body' && threshold.unit !== 'route';
    if (!threshold.parameter || tick.away) return;
    if (!isNumber && value === undefined) faults.push('the parameter "' + threshold.name + '" needs a ' + threshold.unit + ' in vars');
    if (isNumber && typeof value === 'string') faults.push('the parameter "' + threshold.name + '" is a number, not a word');
  });
  return faults.filter(Boolean).join('; ');
}

/** @type {function(): void} */
function start() {
  var seed = frame.seed || 0, agent = frame.agent || '';
  random = seeded(seed, agent);
  phase = list(phases)[0] || '';
  list(thresholds).forEach(function (threshold) {
    var spread = threshold.up_to ? (threshold.up_to - threshold.value) * draw(seeded(seed, threshold.name + ' ' + agent)) : 0;
    if (threshold.parameter) defaults[threshold.name] = threshold.value + spread;
  });
  list(toothList).forEach(addTooth);
  list(modeList).forEach(addMode);
}

/** @type {function(Frame): void} */
function beginTick(tick) {
  problem = faultOf(tick);
  if (problem) return;
  frame = tick;
  if (now === null) start();
  var before = now;
  now = microseconds(frame.time);
  phase = frame.phase || phase;
  action = '';
  acts = [];
  cancelled = [];
  if (!frame.away) allModes.forEach(function (mode) { passTime(mode, now - before); });
}

