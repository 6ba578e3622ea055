// A scripted driver shows a car that has no behaviour how to stop for people.
import { BoxGeometry, Mesh } from "three";
import { Stage } from "./understudy-three.mjs";

const stage = new Stage();
const me = stage.add(new Mesh(new BoxGeometry(1.8, 1.5, 4.2)), { kind: "car" });
const people = [40, 90, 140].map((z) => {
  const person = stage.add(new Mesh(new BoxGeometry(0.5, 1.7, 0.5)), { kind: "pedestrian" });
  person.object.position.set(0, 0, z);
  return { at: person.object.position, waited: 0 };
});
const take = stage.record(me, { lesson: "people" });
for (let i = 0, speed = 0; i < 400; i++) {
  const inTheWay = people.find(({ at }) => at.x < 2 && at.z - me.object.position.z < 11 && at.z > me.object.position.z);
  me.actions = new Set([inTheWay ? "stop" : "go"]);
  stage.update(0.1);
  speed = Math.max(0, Math.min(8, speed + (inTheWay ? -0.7 : 0.35)));
  me.object.position.z += speed * 0.1;
  for (const person of people) {
    if ((person === inTheWay || person.waited > 0) && ++person.waited > 25 && person.at.x < 7) person.at.x += 0.15;
  }
}
process.stdout.write(take.text());
