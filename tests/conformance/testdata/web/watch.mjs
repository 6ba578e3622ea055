// Gives the starter page its frames, and prints what a person would have seen.
import { play } from "./car-page.mjs";

// Drawing in software is slow, so only the frame that a picture may show is drawn.
const gl = document.querySelector("canvas").getContext("webgl2");
const frames = location.search === "?stopped" ? 32 : 56;
const seen = [];
for (let i = 1; i <= frames; i++) {
  for (const call of ["clear", "drawArrays", "drawElements"]) gl[call] = i < frames || location.search === "" ? () => {} : WebGL2RenderingContext.prototype[call];
  globalThis.nextFrame(i * 240);
  const [me, visitor] = [play.me.object.position, play.visitor.object.position];
  seen.push({ x: me.x, gap: visitor.x - me.x, side: visitor.z, status: document.getElementById("status").textContent });
}

// Then a person records a take, and holds “slow” for a while.
if (location.search === "") {
  const buttons = [...document.querySelectorAll("button")];
  const press = (text) => buttons.find((button) => button.textContent === text).click();
  let saved;
  URL.createObjectURL = (blob) => ((saved = blob), "#");
  globalThis.Blob = function ([text]) {
    this.text = text;
  };
  HTMLAnchorElement.prototype.click = () => {};
  press("Record from the start");
  globalThis.nextFrame((frames + 1) * 240);
  buttons[1].dispatchEvent(new PointerEvent("pointerdown"));
  globalThis.nextFrame((frames + 2) * 240);
  dispatchEvent(new PointerEvent("pointerup"));
  globalThis.nextFrame((frames + 3) * 240);
  press("Save");
  seen.at(-1).take = saved.text;
}
document.body.append(Object.assign(document.createElement("script"), { type: "text/plain", textContent: JSON.stringify(seen) }));
