import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as cats from "./cat.mjs";
import * as dogs from "./dog.mjs";

const [scene, cat, dog] = [new cats.Scene(), new cats.Agent("tom", 0), new dogs.Agent("rex", 0)];
function step(seconds) {
  scene.begin(seconds);
  scene.add("tom", "cat");
  scene.add("rex", "dog").place(5, 0, 0);
  assert.ok(cat.step(scene) && dog.step(scene));
  console.log(cat.action(), dog.action());
}
step(0);
cat.tuning.nearMetres = 6;
assert.ok(!cat.load(new cats.Program("{")));
step(1);
assert.ok(cat.load(new cats.Program(readFileSync("later.json", "utf8"))));
step(2);
console.log(cat.cancelled[0].action);
