// This example is yours. Exporting again leaves it as it is.
// The agent goes down a road, and a visitor crosses in front of it again and again. One that has movements goes where they take it.
import * as THREE from "three";
import { Stage } from "./understudy-three.mjs";

/** @typedef {import("./understudy-three.mjs").Member} Member */
/** @typedef {import("./understudy-driver.mjs").Driver<import("./understudy-driver.mjs").AnyAgent>} Driver */

/** @type { {stage: Stage, me: Member, visitor: Member, driver: Driver} } What is on the page now. */
export let play;

/**
 * @param {import("./understudy-handover.mjs").Behaviour} behaviour
 * @param {Record<"actions" | "kinds" | "states" | "events" | "variables" | "bodies", string[]> &
 *   {kind: string, visitor?: string, moves: boolean, required: Array<{name: string, holds: string}>}} names
 * @param {string} takeFile
 */
export function show(behaviour, names, takeFile) {
  const CROSSING_EVERY = 60; // metres
  const STEP = 1 / 50; // seconds
  const isVehicle = (/** @type {string} */ kind) => /car|bus|truck|van|vehicle/i.test(kind);
  const cruise = isVehicle(names.kind) ? 9 : 3; // metres a second

  /**
   * A behaviour with no movements only names its actions, so this guesses how each one moves. Put your game's own here.
   * @param {string} action
   */
  function speedOf(action) {
    if (names.moves || /stop|brake|wait|stand|hover|watch|look|idle/i.test(action)) return 0;
    if (/flee|retreat|back|reverse/i.test(action)) return -cruise;
    return /slow|creep/i.test(action) ? cruise / 3 : cruise;
  }

  // The scenery.

  const scene = new THREE.Scene();
  const sun = new THREE.DirectionalLight("white", 2);
  const camera = new THREE.PerspectiveCamera(45, 1, 0.5, 300);
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  scene.background = new THREE.Color("#cfe3f2");
  scene.fog = new THREE.Fog("#cfe3f2", 40, 130);
  sun.position.set(-2, 5, 3);

  /** @type {(geometry: THREE.BufferGeometry, color: string, x: number, y: number, z: number) => THREE.Mesh} */
  function part(geometry, color, x, y, z) {
    const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
    mesh.position.set(x, y, z);
    return mesh;
  }

  /** @type {(length: number, width: number) => THREE.BufferGeometry} */
  const flat = (length, width) => new THREE.PlaneGeometry(length, width).rotateX(-Math.PI / 2);

  const land = new THREE.Group().add(part(flat(600, 600), "#8fbf7f", 0, -0.06, 0), part(flat(600, 7), "#596170", 0, -0.03, 0));
  for (let x = -CROSSING_EVERY; x <= 3 * CROSSING_EVERY; x += 15) {
    for (const z of [-11, 13]) {
      land.add(part(new THREE.ConeGeometry(1.5, 4, 7), "#3f7d4e", x + z, 3, z), part(new THREE.BoxGeometry(0.4, 1, 0.4), "#7a5b3e", x + z, 0.5, z));
    }
    for (let z = -3; z <= 3 && x % CROSSING_EVERY === 0; z++) land.add(part(flat(3, 0.5), "#f1f3f6", x, 0, z));
  }
  scene.add(land, sun, new THREE.HemisphereLight("white", "#7d8a70", 1.6));

  /**
   * Makes a stand-in that faces +Z, as glTF models do.
   * @type {(kind: string, colour: string) => THREE.Group}
   */
  function model(kind, colour) {
    if (!isVehicle(kind)) {
      return new THREE.Group().add(part(new THREE.CapsuleGeometry(0.28, 0.85), colour, 0, 0.7, 0), part(new THREE.SphereGeometry(0.19), "#f2d1b3", 0, 1.58, 0));
    }
    const car = new THREE.Group().add(part(new THREE.BoxGeometry(1.8, 0.65, 4.2), colour, 0, 0.6, 0), part(new THREE.BoxGeometry(1.55, 0.55, 2), "#d7e6f5", 0, 1.2, -0.3));
    for (const x of [-0.8, 0.8]) {
      for (const z of [-1.3, 1.3]) car.add(part(new THREE.CylinderGeometry(0.36, 0.36, 0.24).rotateZ(Math.PI / 2), "#1d2633", x, 0.36, z));
    }
    return car;
  }

  // The cast.

  const kinds = names.kinds.length > 0 ? names.kinds.map((kind) => kind || "body") : ["body"];
  /** @type {import("./understudy-frame.mjs").Variables} The agent, the visitor and the world all have these. */
  const variables = Object.fromEntries(names.required.map(({ name }) => [name, name]));
  const states = new Set();
  const cast = new THREE.Group();
  let visitorKind = names.visitor || kinds[0];
  let speed = 0;
  let wanted = Infinity;
  let crossed = 0; // seconds since the visitor set off, or NaN once you have placed it
  /** @type {import("./understudy-recorder.mjs").Recorder | null} */
  let recorder = null;
  play = begin();
  scene.add(cast);

  function begin() {
    const stage = new Stage();
    /** @type {(id: string, kind: string, colour: string, x: number, z: number) => import("./understudy-three.mjs").Member} */
    const enter = (id, kind, colour, x, z) => {
      const member = stage.add(model(kind, colour), { id, kind });
      member.object.position.set(x, 0, z);
      member.variables = stage.variables = variables;
      cast.add(member.object);
      return member;
    };
    cast.clear();
    speed = crossed = 0;
    const me = enter("me", names.kind, "#1f6be0", CROSSING_EVERY / 3, 0);
    const visitor = enter("visitor", visitorKind, "#f08a24", names.moves ? me.object.position.x + 8 : CROSSING_EVERY, 6);
    me.object.rotation.y = Math.PI / 2;
    visitor.object.rotation.y = Math.PI;
    visitor.states = states;
    const named = [...names.bodies, ...names.required.filter(({ holds }) => holds === "body").map(({ name }) => name)];
    named.forEach((id, i) => stage.members.has(id) || enter(id, "marker", "#8a63d2", 25 + 6 * i, -6));
    const others = names.moves ? kinds.filter((kind) => kind !== visitorKind) : []; // a movement may speak of several
    others.forEach((kind, i) => enter(`other ${i + 1}`, kind, "#2f9e8f", 34 + 5 * i, -4));

    const driver = stage.drive(me, behaviour, { seed: 0 });
    for (const action of names.actions) {
      let lasted = 0;
      driver.on(action, {
        begin: () => (lasted = 0),
        update: (cue, elapsed) => {
          wanted = Math.min(wanted, speedOf(action));
          if ((lasted += elapsed) > 2) cue.done(); // your game ends an external action when it really is done
        },
      });
    }
    return { stage, me, visitor, driver };
  }

  function step() {
    const { stage, me, visitor, driver } = play;
    wanted = Math.min(...(driver.hasControls ? [] : [...me.actions].map(speedOf)));
    stage.update(STEP);
    speed += THREE.MathUtils.clamp((Number.isFinite(wanted) ? wanted : 0) - speed, -7 * STEP, 3.5 * STEP);
    me.object.position.x += speed * STEP;

    const [at, ahead] = [visitor.object.position, visitor.object.position.x - me.object.position.x];
    if (ahead < -10 && !names.moves) {
      at.set((Math.floor(me.object.position.x / CROSSING_EVERY) + 1) * CROSSING_EVERY, 0, 6);
      crossed = 0;
    } else if (crossed > 0 || (crossed === 0 && ahead < 4.5 * cruise)) {
      crossed += STEP;
      if ((crossed < 4 || crossed > 9) && at.z > -7) at.z -= 1.5 * STEP; // it lingers in the road
    }
  }

  // The panel.

  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  /** @type {Array<() => void>} */
  const refreshers = [];

  /** @type {(row: string, text: string, clicked: () => void, lit?: () => boolean) => HTMLButtonElement} */
  function button(row, text, clicked, lit = () => false) {
    const made = Object.assign(document.createElement("button"), { textContent: text, onclick: clicked });
    document.getElementById(row)?.append(made);
    refreshers.push(() => made.setAttribute("aria-pressed", String(lit())));
    return made;
  }

  /** @param {string} [action] With none, the behaviour has the controls again. */
  function takeOver(action) {
    play.driver.hasControls = action === undefined;
    play.me.actions = new Set(action === undefined ? [] : [action]);
  }

  function restart() {
    play = begin();
    recorder = null;
  }

  for (const action of names.actions.length > 0 || names.moves ? names.actions : ["go", "slow", "stop"]) {
    button("actions", action, () => {}, () => play.driver.actions.has(action)).onpointerdown = () => takeOver(action);
  }
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => takeOver());
  for (const kind of kinds) button("kinds", kind, () => ((visitorKind = kind), restart()), () => kind === visitorKind);
  for (const state of names.states) button("states", state, () => states.delete(state) || states.add(state), () => states.has(state));
  for (const event of names.events) button("events", event, () => play.visitor.emit(event));
  for (const name of names.variables.filter((variable) => !Object.hasOwn(variables, variable))) {
    const [label, input] = [document.createElement("label"), document.createElement("input")];
    input.placeholder = "not set";
    input.oninput = () => (variables[name] = input.value);
    label.append(name, input);
    document.getElementById("variables")?.append(label);
  }
  button("take", "Record from the start", () => (restart(), (recorder = play.stage.record(play.me))), () => recorder !== null);
  const save = button("take", "Save", () => {
    if (recorder) play.stage.stopRecording(recorder);
    recorder?.download(takeFile);
    recorder = null;
  });
  refreshers.push(() => (save.disabled = recorder === null));

  canvas.onclick = (event) => {
    const ray = new THREE.Raycaster();
    ray.setFromCamera(new THREE.Vector2((2 * event.clientX) / innerWidth - 1, 1 - (2 * event.clientY) / innerHeight), camera);
    if (ray.ray.intersectPlane(new THREE.Plane(new THREE.Vector3(0, 1, 0)), play.visitor.object.position)) crossed = NaN;
  };

  function report() {
    const { agent, hasControls } = play.driver;
    const tooth = agent.leadingTooth();
    const cause = (tooth ? `, by the tooth “${tooth}”.` : ".") + (agent.phase ? ` Its phase is ${agent.phase}.` : "");
    const pace = Math.hypot(agent.velocityX, agent.velocityY, agent.velocityZ).toFixed(1);
    const deeds = [agent.moves && `a movement at ${pace} m/s`, agent.action() && `“${agent.action()}”`].filter(Boolean);
    return `${hasControls ? "It does" : "You have the controls. It would do"} ${deeds.join(" and ") || "nothing"}${cause}`;
  }

  // The loop.

  let reached = NaN;

  /** @param {number} milliseconds */
  function frame(milliseconds) {
    const now = milliseconds / 1000;
    try {
      for (reached = Math.max(reached || now, now - 0.25); reached < now; reached += STEP) step();
      status.textContent = report();
    } catch (fault) {
      status.textContent = fault instanceof Error ? fault.message : String(fault);
    }
    for (const refresh of refreshers) refresh();

    const { x, z } = play.me.object.position;
    land.position.x = Math.floor(x / CROSSING_EVERY) * CROSSING_EVERY;
    camera.position.set(x - 11, 6.5, z + 6);
    camera.lookAt(x + 7, 0.5, z - 2);
    if (camera.aspect !== innerWidth / innerHeight) {
      camera.aspect = innerWidth / innerHeight;
      camera.updateProjectionMatrix();
      renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
    }
    renderer.render(scene, camera);
    requestAnimationFrame(frame);
  }
  renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
  requestAnimationFrame(frame);
}
