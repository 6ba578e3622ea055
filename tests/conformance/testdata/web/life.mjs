// Does what each beat says, and prints what began in it.
import { mkdirSync, writeFileSync } from "node:fs";
import { Object3D } from "three";
import * as behaviour from "./guard.mjs";
import { Stage } from "./understudy-three.mjs";

const stage = new Stage();
const [begun, takes] = [[], []];
let me, place;

function thing(id, kind, x) {
  const member = stage.add(new Object3D(), { id, kind });
  member.object.position.x = x;
  return member;
}

function guard(id) {
  const driver = stage.drive(thing(id, "guard", 0), behaviour).on("walk", (_, elapsed) => (driver.member.object.position.z += elapsed));
  for (const action of ["wake", "walk", "duck", "brake", "hide"]) {
    driver.on(action, { begin: () => begun.push(id === "me" ? action : `${id}:${action}`) });
  }
  if (id === "me") takes.push(stage.record(driver.member));
  return driver;
}

me = guard("me");
const [cart, grenade] = [thing("cart", "cart", 20), thing("grenade", "grenade", 9)];
const verbs = {
  wait() {},
  nudge: () => (cart.object.position.x += 0.2),
  teleport: () => (verbs.nudge(), cart.teleport()),
  spawn: () => me.member.spawn(),
  bang() {
    for (const each of [grenade, thing("brief", "grenade", 8)]) {
      each.emit("bang");
      stage.remove(each);
    }
  },
  leave: () => (stage.stopRecording(takes.at(-1)), stage.remove(me.member)),
  return: () => (me = guard("me")),
  recycle: () => (verbs.leave(), verbs.return()),
  replace: () => verbs.recycle(),
  reparent: () => new Object3D().add(me.member.object),
  freeze: () => (me.frozen = true),
  thaw: () => (me.frozen = false),
  reset: () => me.agent.reset(),
  slow: () => me.agent.setRate(0.001),
  quick: () => me.agent.setRate(0),
  mark: () => (place = me.member.object.position.z),
  compare: () => begun.push(me.member.object.position.z === place ? "stood" : "moved"),
  cover: () => thing("cover", "cover", 0),
  join: () => guard("you"),
};
for (const verb of process.argv.slice(2)) {
  verbs[verb]();
  for (let i = 0; i < 10; i++) stage.update(0.02);
  console.log(">", ...begun.splice(0));
}
mkdirSync("takes", { recursive: true });
takes.forEach((take, i) => writeFileSync(`takes/take-${i + 1}.csv`, take.text()));
