// A wall hides an intruder from a guard who faces along +x. It writes the take, and what he did.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { BoxGeometry, Mesh } from "three";
import * as behaviour from "./guard.mjs";
import { Stage } from "./understudy-three.mjs";

const stage = new Stage();
const box = (x, width) => new Mesh(new BoxGeometry(0.6, 2, width)).translateX(x);
const me = stage.add(box(0, 0.6), { id: "Guard", kind: "guard", forward: "+x" });
const intruder = stage.add(box(8, 0.6), { id: "Intruder", kind: "intruder" });
me.variables = { post: "gate", beat: "beat" };
stage.walls.push(box(4, 4), me.object, intruder.object);
const told = [];
const driver = stage.drive(me, behaviour)
  .on("chase", { begin: (cue) => told.push(["chase", cue.target, cue.unseen]) })
  .on("search", { begin: (cue) => told.push(["search", cue.target, cue.unseen, cue.place.z]) });
driver.agent.tuning.sightMetres = 11;
const take = stage.record(me);
for (const z of [0, 0, -6, -6, 0, 0]) {
  intruder.object.position.z = z;
  stage.update(0.1);
}
assert.deepEqual(told, [["chase", intruder, null], ["search", null, intruder, -6]]);
writeFileSync("take.csv", take.text());
stage.blocked = () => false;
stage.update(0.1);
assert.ok(driver.agent.senses("Intruder"));
