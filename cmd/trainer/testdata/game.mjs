// A game on the live link. Its arguments are the project's folder, the WebSocket's address, and maybe credentials.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { wsconnect } from "@nats-io/nats-core";
import { BoxGeometry, Mesh } from "three";
import { WebSocket } from "ws";
import * as names from "./car-names.mjs";
import * as behaviour from "./car.mjs";
import { LiveLink, connectOptions } from "./understudy-live.mjs";
import { Stage } from "./understudy-three.mjs";

const [project, url, designer, viewer] = process.argv.slice(2);
const connect = (file) => wsconnect({
  ...connectOptions(url, file && JSON.parse(readFileSync(file, "utf8"))),
  wsFactory: async (address) => ({ socket: new WebSocket(address, { origin: "http://localhost:8080" }), encrypted: false }),
});
const connection = await connect(designer);
const problems = [];
const options = { world: "our town.1", onProblem: (problem) => problems.push(problem.message) };
const link = new LiveLink(connection, options);

const stage = new Stage();
const car = () => new Mesh(new BoxGeometry(1.8, 1.5, 4.2));
const driver = stage.drive(stage.add(car(), { kind: "car" }), behaviour);
let swaps = 0;
const stop = link.follow(names, (newer) => (stage.reteach(behaviour, newer), swaps++));

async function until(holds) {
  for (const began = Date.now(); (stage.update(0.02), !holds()); await sleep(10)) {
    assert.ok(Date.now() - began < 60_000, `it does "${driver.agent.action()}", with the problems [${problems}]`);
  }
}
const does = (action) => until(() => driver.actions.has(action));
function save(text) {
  writeFileSync(`${project}/saving`, `comb 1\nagent car\n${text}\n`);
  renameSync(`${project}/saving`, `${project}/behaviours/car.comb`);
}

// Combs come to the game.

await does("go");
const asked = await connection.request("understudy.v1.world.our%20town%2E1.ask.js", JSON.stringify({ kind: "car" }), { timeout: 60_000 });
assert.equal(asked.json().edition, names.edition, "what was exported is not fetched again");
save('tooth "守 </script> 🐝"\n when a car is far\n do stop\notherwise slow');
await does("slow");
assert.equal(swaps, 1);

const damaging = {
  subscribe: (...given) => connection.subscribe(...given),
  isClosed: () => false,
  request: async (...given) => {
    const answer = (await connection.request(...given)).json();
    return { string: () => JSON.stringify({ ...answer, text: "} {" }) };
  },
};
const giveUp = new LiveLink(damaging, options).follow(names, assert.fail);
await until(() => problems.length > 0);
assert.match(problems.pop(), /^Each car keeps its behaviour: the new program does not load/);
giveUp();

const unfollow = link.follow({ kind: "cra" }, assert.fail);
await until(() => problems.length > 0);
assert.match(problems.pop(), /no kind "cra"\s+Did you mean "car"/);
unfollow();

console.log("restart the server");
await does("stop");
stop();

// Takes go back. A scripted driver shows a car how to stop for people.

function lesson(notes, { kind = "car", stop = "stop", padding = "" } = {}) {
  const stage = new Stage();
  const me = stage.add(car(), { kind });
  const people = [40, 90, 140].map((z) => ({ at: stage.add(new Mesh(new BoxGeometry(0.5, 1.7, 0.5)), { kind: "pedestrian" }).object.position.set(0, 0, z), waited: 0 }));
  const take = stage.record(me, notes);
  me.variables.padding = padding;
  for (let i = 0, speed = 0; i < 400; i++) {
    const inTheWay = people.find(({ at }) => at.x < 2 && at.z - me.object.position.z < 11 && at.z > me.object.position.z);
    me.actions = new Set([inTheWay ? stop : "go"]);
    stage.update(0.1);
    speed = Math.max(0, Math.min(8, speed + (inTheWay ? -0.7 : 0.35)));
    me.object.position.z += speed * 0.1;
    for (const person of people) {
      if ((person === inTheWay || person.waited > 0) && ++person.waited > 25 && person.at.x < 7) person.at.x += 0.15;
    }
  }
  return take;
}

const before = readdirSync(`${project}/takes`).length;
const take = lesson({ lesson: "../../people" });
const file = await link.send(take);
assert.match(file, /^takes\/people-\w+\.csv$/);
assert.equal(await link.send(take), file);

const padding = "🐝".repeat(2000);
const large = await link.send(lesson({ lesson: "large" }, { padding }));
assert.equal(readFileSync(`${project}/${large}`, "utf8").split(padding).length - 1, 400, "3 MB come whole, though cut among pairs of surrogates");

await assert.rejects(link.send("hello"), { code: "malformed" });
await assert.rejects(link.send(take.text().replace(/\n0\.2,/, "\nsoon,")), { code: "malformed", message: /^take:\d+/ });
await assert.rejects(link.send(lesson({}, { kind: "bus" })), { code: "unknown", message: /no kind "bus"/ });
await assert.rejects(link.send(lesson({}, { stop: "stpo" })), { code: "unknown", message: /Did you mean "stop"/ });
await assert.rejects(new LiveLink(connection, { world: "elsewhere" }).send(take), /does not answer/);
if (viewer) {
  const watching = await connect(viewer);
  await assert.rejects(new LiveLink(watching, options).send(take), /credentials do not allow/);
  await watching.close();
}
assert.equal(readdirSync(`${project}/takes`).length, before + 2);
console.log("kept", file);
await connection.close();
