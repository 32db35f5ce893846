/** A room's sounds, which are synthesised, and the switch that mutes them. */
import { _ } from "../../core/i18n.js";
import { recall, remember } from "../../core/remembered.js";
import { byId } from "../../ui/dom.js";

/** Notes are in semitones from the A of 440 Hz, `step` seconds apart, and ring for `ring`. */
const TUNES = {
  turn: { notes: [7, 12], step: 0.11, ring: 0.45, volume: 0.22 },
  move: { notes: [-12], step: 0, ring: 0.08, volume: 0.16 },
  hurry: { notes: [15, 15], step: 0.12, ring: 0.07, volume: 0.18 },
  win: { notes: [3, 7, 10, 15], step: 0.11, ring: 0.7, volume: 0.2 },
  loss: { notes: [-2, -6, -9], step: 0.18, ring: 0.5, volume: 0.14 },
};
// Until the page has been touched a browser holds sounds back, and would then play them all.
const STALE_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;
const isMuted = () => recall("sound") === "off";

function wake() {
  audio ??= new AudioContext();
  return audio.resume().then(() => audio);
}

/** @param {keyof TUNES} name */
export async function sound(name) {
  if (isMuted()) return;
  const askedAt = performance.now();
  // A device without a loudspeaker refuses.
  const output = await wake().catch(() => undefined);
  if (!output || performance.now() - askedAt > STALE_MS) return;
  const { notes, step, ring, volume } = TUNES[name];
  notes.forEach((note, index) => {
    const start = output.currentTime + index * step;
    const tone = new OscillatorNode(output, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const level = new GainNode(output, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
    level.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(level).connect(output.destination);
    tone.start(start);
    tone.stop(start + ring);
  });
}

export function bindMute() {
  const button = byId("mute");
  function draw() {
    button.setAttribute("aria-pressed", `${isMuted()}`);
    button.title = isMuted() ? _("Sounds are off") : _("Sounds are on");
    button.querySelector("use")?.setAttribute("href", isMuted() ? "#icon-muted" : "#icon-sound");
  }
  button.addEventListener("click", () => {
    remember("sound", isMuted() ? "on" : "off");
    draw();
    sound("turn");
  });
  addEventListener("storage", draw);
  // Safari lets sound begin only inside a press.
  addEventListener("click", () => isMuted() || wake().catch(() => {}));
  draw();
}
