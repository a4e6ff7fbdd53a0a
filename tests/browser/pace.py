"""Ways to change who wins each race between the user, the browser and the server.

`PLAYSAFE_PACE` names one. A test that passes at only some paces has found a race, in itself or in the app.
"""

import os
from dataclasses import dataclass

# Messages keep their order, but those to the server are late and those from it come one by one.
_LAGGING = """((delay, gap) => {
    const { send, addEventListener } = WebSocket.prototype;
    const pause = (ms) => ms && new Promise((go) => setTimeout(go, ms));
    let sent = Promise.resolve(), heard = sent;
    WebSocket.prototype.send = function (message) {
        sent = Promise.all([sent, pause(delay())]).then(send.bind(this, message.slice()));
    };
    WebSocket.prototype.addEventListener = function (type, listener, options) {
        // Made once, because a listener that is added again must still be called only once.
        listener.late ??= (event) => (heard = heard.then(() => pause(gap())).then(() => listener(event)));
        addEventListener.call(this, type, type === "message" ? listener.late : listener, options);
    };
})(() => %s, () => %s)"""
_NOW_AND_THEN = "(Math.random() < %s) * Math.random() * 1200"


@dataclass(frozen=True)
class Pace:
    pause_ms: int = 0  # After each of the user's actions.
    slowdown: int = 1  # Of the browser's processor.
    script: str = ""
    late_modules_ms: int = 0  # The page is drawn before the code that listens to it has arrived.

    def apply(self, page):
        """Returns the DevTools session. The pace holds until that is detached."""
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        if self.script:
            devtools.send("Page.enable")
            devtools.send("Page.addScriptToEvaluateOnNewDocument", {"source": self.script})
        if self.late_modules_ms:
            late = {"urlPattern": "http://*:*/component/*", "latency": self.late_modules_ms}
            rule = late | {"downloadThroughput": -1, "uploadThroughput": -1}
            devtools.send("Network.enable")
            devtools.send(
                "Network.emulateNetworkConditionsByRule",
                {"offline": False, "matchedNetworkConditions": [rule]},
            )
        return devtools


PACES = {
    "usual": Pace(),
    "slow-user": Pace(pause_ms=500),
    "slow-phone": Pace(slowdown=3),
    "slow-network": Pace(script=_LAGGING % (400, 12)),
    "uneven": Pace(script=_LAGGING % (_NOW_AND_THEN % 0.3, _NOW_AND_THEN % 0.02)),
    "slow-scripts": Pace(late_modules_ms=2000),
}
PACE = PACES[os.environ.get("PLAYSAFE_PACE", "usual")]
