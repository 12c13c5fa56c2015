"""Short ways to write Block Kit in tests."""

import pytest
from slack_sdk.errors import SlackApiError


def plain(text):
    return {"type": "plain_text", "text": text}


def section(text, verbatim=True, **more):
    text = {"type": "mrkdwn", "text": text, "verbatim": verbatim}
    return {"type": "section", "text": text, **more}


def button(label, action_id="go", **more):
    return {"type": "button", "text": plain(label), "action_id": action_id, **more}


def actions(*elements):
    return {"type": "actions", "elements": list(elements)}


def option(label):
    return {"text": plain(label), "value": label.lower()}


def field(label, kind="plain_text_input", optional=False, **more):
    element = {"type": kind, "action_id": "value", **more}
    names = {"block_id": label.lower(), "label": plain(label)}
    return {"type": "input", **names, "optional": optional, "element": element}


def modal(*blocks, title="Form"):
    names = {"callback_id": "form", "title": plain(title), "submit": plain("Save")}
    return {"type": "modal", **names, "blocks": list(blocks)}


def rich(*elements, kind="section"):
    part = {"type": f"rich_text_{kind}", "elements": list(elements)}
    return {"type": "rich_text", "elements": [part]}


async def refusal(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response["error"]
