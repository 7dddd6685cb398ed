"""Presses that carry their own times, so that a slow machine can't split a double tap."""

import time


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(page, x, y, *clicks, pause=0.1, start=None):
    tools, start = page.context.new_cdp_session(page), start or time.time()
    for count in clicks:
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            tools.send("Input.dispatchMouseEvent", event | {"timestamp": start + pause * count})


def strike(page, *keys, pause=0.1, held=False, start=None):
    tools, start = page.context.new_cdp_session(page), start or time.time()
    for count, key in enumerate(keys):
        text = {"Enter": "\r", "ArrowLeft": ""}.get(key, key)
        number = ord(text.upper()) if text else 37
        event = {"key": key, "windowsVirtualKeyCode": number, "timestamp": start + pause * count}
        down = {"type": "keyDown", "text": text, "autoRepeat": held and count > 0}
        tools.send("Input.dispatchKeyEvent", event | down)
        if not held or count == len(keys) - 1:
            tools.send("Input.dispatchKeyEvent", event | {"type": "keyUp"})
