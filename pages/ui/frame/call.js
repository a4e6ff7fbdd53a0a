// Hands a part's data to its code, which the frame brings once (frame.js), so that an edit need not resend it.

export default function ({ parentElement, data, setStateValue, setTriggerValue }) {
  const [name, contents] = JSON.parse(new TextDecoder().decode(data));
  const run = () => window.playsafe[name]({ parentElement, data: contents, setStateValue, setTriggerValue });
  if (window.playsafe) run();
  else (window.playsafeWaiting ??= new Map()).set(parentElement, run);
}
