// Runs an agent through external actions, and writes its take and what it did.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { AnimationClip, AnimationMixer, LoopOnce, Object3D } from "three";
import * as behaviour from "./errand.mjs";
import { Stage } from "./understudy-three.mjs";

const stage = new Stage();
const me = stage.add(new Object3D(), { id: "-me, \"1\"", kind: "=guard" });
const crate = stage.add(new Object3D(), { id: "+box\n守", kind: "@crate" });
const mixer = new AnimationMixer(me.object);
const told = [];
let reports = 0;
let steps = 0;
const driver = stage.drive(me, behaviour, { seed: 42 })
  .onPhase((phase) => told.push(phase))
  .on("go to", {
    begin: (cue) => told.push(`to ${cue.target === crate} at ${cue.values.pace}`),
    update: (cue) => ++steps % 10 === 0 && cue.done(),
    end: (cue) => (told.push("there"), cue.fail()),
  })
  .animate('look, "you"', mixer.clipAction(new AnimationClip("look", 0.4, [])).setLoop(LoopOnce, 1))
  .on("report", { begin: () => (reports++ === 0 ? Promise.resolve() : Promise.reject(new Error("no way"))) })
  .on("shrug", { begin: () => told.push("shrug") });
const take = stage.record(me, { lesson: "a, b\n# seed: 1" });
const actions = [];
crate.states.add("a,b");
for (let i = 0; i < 300; i++) {
  // It is within 5 m only once it is rounded.
  crate.object.position.x = i > 250 ? 5.00004 : 9;
  crate.variables.mood = i > 200 ? "=x" : null;
  stage.variables.alarm = i > 10;
  if (i % 100 === 5 || i === 30) {
    crate.emit("creak", { value: "a+b%" });
    crate.emit("noise", { to: me, value: 3 });
  }
  const elapsed = 1 / (25 + (i % 7));
  stage.update(elapsed);
  stage.update(0);
  mixer.update(elapsed);
  actions.push(driver.agent.action());
  await null;
}
const errand = ["wary", "to true at 2", "there"];
assert.deepEqual(told, ["calm", ...errand, "calm", ...errand, "shrug", "calm", ...errand, "shrug", "calm"]);
assert.throws(() => ((crate.object.position.x = NaN), stage.update(1)), /not a finite number/);
writeFileSync("take.csv", take.text());
console.log(JSON.stringify(actions));
