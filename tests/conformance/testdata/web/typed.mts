import { wsconnect } from "@nats-io/nats-core";
import { Object3D } from "three";
import * as behaviour from "./guard.mjs";
import * as names from "./guard-names.mjs";
import { succeedAgent, succeedScene } from "./understudy-handover.mjs";
import { LiveLink, connectOptions } from "./understudy-live.mjs";
import { Stage } from "./understudy-three.mjs";

const scene = new behaviour.Scene();
const agent = new behaviour.Agent("me", 0);
scene.blocked = (looker, body) => looker.length < body.length;
scene.begin(0);
scene.add("me", "guard").place(0, 0, 0);
export const teeth: string[] = agent.step(scene) ? agent.acts.map((act: behaviour.Act) => act.tooth) : [agent.problem];
// @ts-expect-error: a place is three numbers
scene.add("you", "guard").place("here");

const stage = new Stage();
const driver = stage.drive(stage.add(new Object3D(), { kind: "guard" }), behaviour).on("go to", (cue) => cue.place?.length());
driver.agent.tuning.nearMetres = 4;
export const speeds: number[] = [driver.velocity.length(), agent.moves ? agent.velocityX : agent.facing];
// @ts-expect-error: it has no such threshold
driver.agent.tuning.nearFeet = 4;

const link = new LiveLink(await wsconnect(connectOptions("ws://127.0.0.1:9222", { user: "designer", password: "" })));
link.follow(names, (newer) => stage.reteach(behaviour, newer));
export const file: string = await link.send(stage.record(driver.member));
succeedAgent(agent, behaviour, "me", 0).step(succeedScene(scene, behaviour));
// @ts-expect-error: it needs a connection, not an address
new LiveLink("ws://127.0.0.1:9222");
