"""Operates the inspector's pages in Chromium, through the DevTools protocol on a pipe."""

import base64
import json
import pathlib
import signal
import subprocess
import sys
import time

pages, shots = map(pathlib.Path, sys.argv[1:])
signal.alarm(600)
# Chromium reads descriptor 3 and writes 4. Its sandbox cannot start as root, as in a container.
browser = subprocess.Popen(
    ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", "--headless", "--no-sandbox",
     "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
     f"--user-data-dir={pages / 'profile'}", "about:blank"],
    stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
pending, events, serial, session = b"", [], 0, {}


def receive():
    global pending
    while b"\0" not in pending:
        chunk = browser.stdout.read(1 << 20)
        assert chunk, "Chromium ended"
        pending += chunk
    message, pending = pending.split(b"\0", 1)
    events.append(json.loads(message))
    return events[-1]


def call(method, **params):
    global serial
    serial += 1
    browser.stdin.write(json.dumps({"id": serial, "method": method, "params": params, **session}).encode() + b"\0")
    while (reply := receive()).get("id") != serial:
        pass
    assert "error" not in reply, reply
    return reply["result"]


def evaluate(source):
    return call("Runtime.evaluate", expression=source, returnByValue=True, awaitPromise=True)["result"].get("value")


def text(selector):
    return evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => e.textContent).join('|')")


def press(*keys):
    for key in keys:
        call("Input.dispatchKeyEvent", type="keyDown", key=key, **({"text": key} if len(key) == 1 else {}))


def visit(name):
    seen = len(events)
    call("Page.navigate", url=(pages / f"{name}.html").as_uri())
    while not any(event.get("method") == "Page.loadEventFired" for event in events[seen:]):
        receive()


def screenshot(name):
    (shots / f"{name}.png").write_bytes(base64.b64decode(call("Page.captureScreenshot")["data"]))


def expect(selector, part):
    assert part in text(selector), f"{selector} lacks {part!r}: {text(selector)[:600]!r}"


def timed(label, action):
    start = time.monotonic()
    action()
    evaluate("new Promise(requestAnimationFrame)")
    print(f"100,000 steps, {label}: {(time.monotonic() - start) * 1000:.0f} ms")


def check_tour():
    visit("tour")
    expect("#summary", "9 steps")
    expect("#state", 'password: "<secret>"')
    first = text("#state")
    press("End", "Home")
    assert text("#state") == first, "going back did not restore the first snapshot"
    press("ArrowDown", "j")
    expect("#effects", "cancelled “search” of Library")
    expect("#effects", "started “search” of Library")
    expect("#payload", '"dune"')
    press("j")
    expect("#payload", "</script><!--<script><img src=x")
    expect("#payload", "9223372036854775807")
    assert evaluate("document.images.length") == 0 and evaluate("document.title") != "ran"
    press("j")
    expect("#screens", "Library/Book.2 shown")
    press("j")
    expect("#changes", "open.likes: 0 → 1")
    assert text("#state .changed") == "likes: 1"
    screenshot("tour")
    press("j")
    expect("#screens", "Library/Book.2 closed")
    press("j")
    expect("#state .changed", "__proto__: ")
    press("j")
    expect("#state .changed", "0: {id: 2")
    press("j")
    expect("#changes", "books[1]: removed {id: 0")
    press("/", *"search")
    expect("#count", "2 found")
    press("ArrowUp")
    expect("#about", "Step 1 ")
    press(*" nothing")
    expect("#count", "0 found")
    press("Escape", "End")
    expect("#about", "Step 9 ")
    row = evaluate("document.getElementById('step-4').getBoundingClientRect().toJSON()")
    for phase in ["mousePressed", "mouseReleased"]:
        call("Input.dispatchMouseEvent", type=phase, x=row["x"] + 50, y=row["y"] + 9, button="left", clickCount=1)
    expect("#title", "opened")
    visit("cut")
    expect("#summary", "8 steps")
    expect("#warning", "cut short")


def check_large():
    timed("open", lambda: visit("large"))
    timed("jump to the end", lambda: press("End"))
    expect("#about", "Step 100,000 ")
    expect("#state", "49,994 more…")
    evaluate("[...document.querySelectorAll('#state button')].find(e => e.textContent.endsWith('more…')).click()")
    expect("#state", "49,949 more…")
    assert text("#state .changed").startswith("likes: ")
    timed("one step", lambda: press("k"))
    timed("first filter", lambda: press("/", "v"))
    press(*"ed")
    expect("#count", "10,000 found")
    assert evaluate("document.querySelectorAll('*').length") < 2000, "the page draws more than is in view"
    press("Escape", "k", "k")
    call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": "dark"}])
    screenshot("large")


try:
    target = call("Target.createTarget", url="about:blank")["targetId"]
    session = {"sessionId": call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
    for domain in ["Page", "Runtime", "Log"]:
        call(f"{domain}.enable")
    call("Emulation.setDeviceMetricsOverride", width=1360, height=760, deviceScaleFactor=1, mobile=False)
    check_tour()
    check_large()
    faults = [event for event in events if event.get("method") in ("Runtime.exceptionThrown", "Log.entryAdded")]
    assert not faults, faults
    print("ok: the inspector")
finally:
    browser.stdin.close()  # Chromium quits when its pipe closes.
    browser.wait()
