// The shepherd faces +X, so his left is -Z. A unit is half a metre, and the dog is a child of something tilted and scaled.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { Group, Vector3 } from "three";
import * as behaviour from "./dog.mjs";
import { Stage } from "./understudy-three.mjs";

const stage = new Stage({ metresPerUnit: 0.5 });
const [parent, dog, shepherd] = [new Group(), new Group(), new Group()];
parent.rotation.set(0.4, 1, 0);
parent.scale.setScalar(3);
parent.attach(dog);
shepherd.position.x = 8;
const me = stage.add(dog, { kind: "dog", id: "me", forward: "-z" });
stage.add(shepherd, { kind: "shepherd", forward: "+x" });
const driver = stage.drive(me, behaviour);
const near = (got, ...want) => assert.ok(got.distanceTo(new Vector3(...want)) < 0.02, `${got.toArray()} is not ${want}`);
const place = () => dog.getWorldPosition(new Vector3());
const play = (frames) => Array.from({ length: frames }, () => stage.update(0.02));
const takes = [stage.record(me)];

driver.appliesMovement = false;
play(5);
near(place(), 0, 0, 0);
near(driver.velocity, 3.2, 0, -2.4);
near(driver.facing, 1, 0, 0);

driver.appliesMovement = true;
play(50);
near(place(), 3.2, 0, -2.4);
for (const [field, value] of [["frozen", true], ["hasControls", false]]) {
  driver[field] = value;
  if (field === "hasControls") takes.push(stage.record(me, { movedFreely: true }));
  stage.stopRecording(takes[0]);
  play(5);
  takes.forEach((take) => stage.stopRecording(take));
  near(place(), 3.2, 0, -2.4);
  near(driver.velocity, 0, 0, 0);
  driver[field] = !value;
}
play(150);
near(place(), 8, 0, -6);
near(dog.getWorldDirection(new Vector3()).negate(), 0, 0, 1);

mkdirSync("takes");
takes.forEach((take, i) => writeFileSync(`takes/take-${i + 1}.csv`, take.text()));
