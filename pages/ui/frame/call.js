// Hands a part's data to its code, which the frame brings once (frame.js), so that an edit need not resend it.

export default function (part) {
  const [name, data] = JSON.parse(new TextDecoder().decode(part.data));
  const run = () => window.playsafe[name]({ ...part, data });
  if (window.playsafe) run();
  else (window.playsafeWaiting ??= new Map()).set(part.parentElement, run);
}
