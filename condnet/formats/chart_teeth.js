/**
 * A tooth's inputs, and what it knows of its bodies.
 * @typedef {{id: string, name: string, state: string, when: string, lingers?: string, hold?: string,
 *   sameBody: boolean, rebinds: boolean, first: boolean, onceEach: boolean, variables: ?string[], events: ?string[], phases: ?string[],
 *   on: boolean, off: boolean, second: boolean, body: string, firstSeen: ?number[], lastSeen: ?number[],
 *   vars: Object<string, Value>, queue: string[], served: string[], calls: Body[], called: boolean}} Tooth
 */

/** @type {Object<string, Tooth>} */ var teeth = {};
/** @type {Tooth[]} the most urgent first */ var allTeeth = [];

/** @type {function(Object): void} */
function addTooth(described) {
  var tooth = JSON.parse(JSON.stringify(described));
  tooth.on = tooth.off = tooth.second = false;
  tooth.queue = [];
  tooth.served = [];
  tooth.calls = [];
  bind(tooth, '');
  allTeeth.push(teeth[tooth.id] = tooth);
}

/** @type {function(string): string[]} the bodies that satisfy a stimulus, the nearest first */
function subjects(stimulus) { return list(own(frame.stimuli, stimulus)); }

/** @type {function(string): boolean} */
function holds(stimulus) { return own(frame.stimuli, stimulus) === true || subjects(stimulus).length > 0; }

/** @type {function(string[], string): boolean} */
function has(ids, id) { return ids.indexOf(id) >= 0; }

/** @type {function(): void} */
function perceive() {
  allTeeth.forEach(function (tooth) {
    if (tooth.events) takeCalls(tooth);
    attend(tooth, In(tooth.state));
  });
  rounds = 0;
  fired = newTick = true;
}

/** @type {function(Tooth): void} a tooth that acts once for each sender of an event keeps them waiting, as they were then */
function takeCalls(tooth) {
  tooth.called = false;
  if (tooth.phases && !has(tooth.phases, phase)) {
    tooth.calls = [];
    return;
  }
  subjects(tooth.when).forEach(function (id) {
    var known = has(tooth.served, id) || tooth.calls.some(function (sender) { return sender.id === id; });
    if (!known && tooth.calls.length < limits.waiting) tooth.calls.push(JSON.parse(JSON.stringify(bodyOf(id) || {id: id})));
  });
}

/** @type {function(Tooth, boolean): void} sets a tooth's inputs, and keeps its target for as long as that body qualifies */
function attend(tooth, engaged) {
  var bound = engaged && tooth.body !== '', bodies = subjects(tooth.when);
  var on = holds(tooth.when), off = !on, qualifies = bound && (tooth.onceEach || tooth.rebinds) && has(bodies, tooth.body);
  tooth.second = !!tooth.hold && (tooth.sameBody ? bound && has(subjects(tooth.hold), tooth.body) : holds(tooth.hold));
  if (tooth.first) {
    tooth.queue = tooth.queue.filter(function (id) { return has(bodies, id); })
      .concat(bodies.filter(function (id) { return !has(tooth.queue, id); }));
  }
  if (tooth.lingers && !qualifies && (off || bound) && !tooth.off) {
    off = off && !holds(tooth.lingers);
    qualifies = has(subjects(tooth.lingers), tooth.body);
  }
  if (tooth.events) {
    on = tooth.calls.length > 0;
    off = !qualifies && !tooth.called;
  } else if (tooth.onceEach) {
    on = choose(tooth) !== '';
    off = !qualifies;
  } else if (bound && tooth.rebinds && bodies.length > 0 && !qualifies && !(tooth.second && tooth.sameBody)) {
    bind(tooth, choose(tooth));
    retarget(tooth);
  }
  if (bound) note(tooth, bodyOf(tooth.body), list(tooth.events));
  tooth.on = on;
  tooth.off = off;
}

/** @type {function(Tooth): string} */
function choose(tooth) {
  return (tooth.first ? tooth.queue : subjects(tooth.when)).filter(function (id) { return !has(tooth.served, id); })[0] || '';
}

/** @type {function(Tooth): void} */
function engage(tooth) {
  var sender = tooth.calls.shift();
  tooth.called = !!sender;
  bind(tooth, sender ? sender.id : choose(tooth), sender);
  if (!tooth.onceEach) return;
  tooth.served = tooth.served.concat(tooth.body).slice(-limits.served);
  attend(tooth, true);
}

/** @type {function(Tooth, string, Body=): void} */
function bind(tooth, id, sender) {
  var body = sender || bodyOf(id);
  tooth.body = id;
  tooth.vars = Object.create(null);
  tooth.firstSeen = tooth.lastSeen = placeOf(body);
  note(tooth, body, []);
}

/** @type {function(Tooth, (Body|undefined), string[]): void} keeps what the modes need of a body that may leave, but for some variables */
function note(tooth, body, standing) {
  if (!body) return;
  tooth.lastSeen = placeOf(body);
  list(tooth.variables).forEach(function (name) {
    if (own(body.vars, name) !== undefined && !has(standing, name)) tooth.vars[name] = body.vars[name];
  });
}

