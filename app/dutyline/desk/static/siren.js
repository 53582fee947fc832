// Two tones every other second, for as long as the page shows an alarm that nobody took.

const audio = new AudioContext();
const title = document.title;
let lastSounded = 0;

export function soundAlarms() {
  const hasAlarm = Boolean(document.querySelector("[data-sounds]"));
  const muted = document.getElementById("muted");
  document.title = hasAlarm ? `⚠ ${title}` : title;
  if (muted) muted.hidden = audio.state === "running" || !(hasAlarm || document.querySelector("[data-wants-sound]"));
  if (!hasAlarm || audio.state !== "running" || Date.now() - lastSounded < 1500) return;
  lastSounded = Date.now();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 880 });
  tone.frequency.setValueAtTime(660, audio.currentTime + 0.3);
  tone.connect(new GainNode(audio, { gain: 0.5 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.6);
}

// Browsers keep a page silent until someone has touched it.
for (const touch of ["click", "keydown"]) addEventListener(touch, () => audio.resume());
