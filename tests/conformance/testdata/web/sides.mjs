// A person who faces along f, with u up, has u × f on their left.
import assert from "node:assert/strict";
import { BoxGeometry, Group, Mesh, Vector3 } from "three";
import * as behaviour from "./sides.mjs";
import { Stage } from "./understudy-three.mjs";

for (const [forward, axis] of Object.entries({ "+z": [0, 0, 1], "-z": [0, 0, -1], "+x": [1, 0, 0], "-x": [-1, 0, 0] })) {
  for (const turn of [0, 1, 2.5, -2]) {
    const stage = new Stage({ metresPerUnit: 0.01 });
    const hull = new Mesh(axis[0] === 0 ? new BoxGeometry(1, 1, 4) : new BoxGeometry(4, 1, 1));
    const parent = new Group().add(new Group().add(hull));
    parent.rotation.y = turn;
    parent.scale.setScalar(100);
    const me = stage.add(parent.children[0], { kind: "cat", forward });
    const dog = stage.add(new Group(), { kind: "dog" });
    const driver = stage.drive(me, behaviour);
    let cue;
    for (const action of ["left", "right", "above", "ahead"]) driver.on(action, (given) => (cue = given));
    const [ahead, above] = [new Vector3(...axis).applyEuler(parent.rotation), new Vector3(0, 1, 0)];
    const left = above.clone().cross(ahead);
    for (const [want, way] of Object.entries({ left, right: left.clone().negate(), above, ahead })) {
      dog.object.position.copy(way).multiplyScalar(500);
      stage.update(1);
      assert.equal(driver.agent.action(), want, `facing ${forward}, turned by ${turn}`);
      assert.equal(cue.target, dog);
      assert.ok(cue.place.distanceTo(dog.object.position) < 0.02);
    }
    assert.deepEqual(me.sight(0.01).size.map(Math.round), [4, 1, 1]);
  }
}
