import { readFileSync } from "node:fs";
import { Object3D } from "three";
import * as cats from "./cat.mjs";
import * as dogs from "./dog.mjs";
import { Stage } from "./understudy-three.mjs";

let frames = 0;
const { begin } = cats.Scene.prototype;
cats.Scene.prototype.begin = function (seconds) {
  frames++;
  begin.call(this, seconds);
};
const stage = new Stage();
const cat = stage.drive(stage.add(new Object3D(), { kind: "cat" }), cats);
const dog = stage.drive(stage.add(new Object3D().translateX(5), { kind: "dog" }), dogs);
function step() {
  stage.update(1);
  console.log(...cat.actions, ...dog.actions);
}
let ended;
cat.on("hiss", { end: (cue) => (ended = cue.action) });
step();
cat.agent.tuning.nearMetres = 6;
step();
cat.agent.load(new cats.Program(readFileSync("later.json", "utf8")));
step();
console.log(frames === 3 ? ended : "each has a scene of its own");
