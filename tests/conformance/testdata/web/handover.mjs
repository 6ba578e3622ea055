// Replaces the behaviour of running agents with other exported modules.
import assert from "node:assert/strict";
import { Object3D } from "three";
import * as first from "./first.mjs";
import * as needy from "./needy.mjs";
import * as second from "./second.mjs";
import { Stage } from "./understudy-three.mjs";

const stage = new Stage();
const cat = (id, behaviour = first) => stage.drive(stage.add(new Object3D(), { id, kind: "cat" }), behaviour);
const [driver, other, dog] = [cat("me"), cat("other", second), stage.add(new Object3D(), { kind: "dog" })];
const [log, cues] = [[], []];
for (const action of ["fetch", "hunt"]) {
  driver.on(action, { begin: (cue) => (cues.push(cue), log.push(`begin ${action}`)), end: () => log.push(`end ${action}`) });
  other.on(action, {});
}
const step = () => ((dog.object.position.x += 0.2), stage.update(0.1));

driver.agent.enter("wary");
driver.agent.tuning.nearMetres = 70;
for (let i = 0; i < 10; i++) step();
assert.deepEqual(log, ["begin fetch"]);

const untouched = other.agent;
assert.throws(() => stage.reteach(first, needy), /"me" could not decide.*needs a variable "post"/);
step();
assert.deepEqual(log, ["begin fetch"], "a module that cannot run changes nothing");

stage.reteach(first, second);
stage.reteach(first, second);
step();
assert.deepEqual(log, ["begin fetch", "end fetch", "begin hunt"], "it hunts only while wary, and the dog is moving");
assert.deepEqual([driver.agent.tuning.nearMetres, driver.agent.tuning.farMetres], [70, 200], "the game's tuning stays, and the comb's is new");
assert.equal(other.agent, untouched);

cues[0].done();
step();
assert.equal(driver.agent.action(), "hunt", "the old agent's run is not the new one's");
cues[1].done();
step();
assert.equal(driver.agent.action(), "purr");

stage.reteach(first, first);
step();
const [fetching, told] = [cues.at(-1), log.length];
stage.reteach(first, first);
step();
assert.equal(log.length, told, "a tooth that is the same goes on with its run");
fetching.done();
step();
assert.equal(log[told], "end fetch", "and its cue reports to the new agent");

stage.reteach(first, second);
assert.ok(cat("late").agent instanceof second.Agent);
