import asyncio

import pytest
from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk import WebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from tests.sandbox.kit import actions, button, field, modal, option, refusal, section


@pytest.fixture
def seen(app):
    """The bodies of the commands and presses that the app has acknowledged."""
    bodies = []

    async def keep(ack, body):
        bodies.append(body)
        await ack()

    app.command("/keep")(keep)
    app.action("go")(keep)
    return bodies


@pytest.fixture
def trigger(slack, seen):
    async def new():
        await slack.command("U1", "C1", "/keep")
        return seen[-1]["trigger_id"]

    return new


async def card(slack, client, *blocks):
    await client.chat_postMessage(channel="C1", text="card", blocks=list(blocks))
    return slack.messages("C1")[-1]


async def test_the_answer_to_a_command_is_shown_only_to_its_sender(slack, app):
    @app.command("/drift")
    async def echo(ack, command):
        await ack(f"Got {command['text']}")

    ack = await slack.command("U1", "C1", "/drift ask @developer <b>")
    assert ack.ok and ack.latency > 0
    assert ack.payload["text"] == "Got ask <@U2|developer> &lt;b&gt;"
    assert [m.plain for m in slack.ephemerals("U1")] == [ack.text] == ["Got ask @developer <b>"]
    assert slack.messages("C1") == slack.violations == []


@pytest.mark.parametrize("options", [{"ack_seconds": 0.1}])
async def test_a_late_answer_is_a_violation_and_is_not_shown(slack, app):
    @app.command("/drift")
    async def late(ack):
        await asyncio.sleep(0.2)
        await ack("late")

    assert (await slack.command("U1", "C1", "/drift")).failure == "operation_timeout"
    await asyncio.sleep(0.2)
    assert [v.error for v in slack.violations] == ["operation_timeout"]
    assert slack.ephemerals("U1") == []


async def test_only_a_button_that_is_there_can_be_pressed(slack, client, seen):
    message = await card(
        slack,
        client,
        section("D-1"),
        actions({"type": "overflow", "action_id": "go", "options": [option("Snooze")]}),
        section("D-2"),
        actions(button("Revert", value="2")),
        section("D-3"),
        actions(button("Revert", value="3")),
    )
    slack.add_user("U4", "vendor", external=True)
    await slack.press("U4", message, "Revert", near="D-3")
    await slack.press("U1", message, "Snooze")
    assert seen[0]["actions"][0]["value"] == "3"
    assert seen[0]["user"]["team_id"] != seen[0]["team"]["id"]
    assert seen[1]["actions"][0]["selected_option"]["value"] == "snooze"
    for near in ("D-1", None):
        with pytest.raises(LookupError, match="controls read 'Revert'"):
            await slack.press("U1", message, "Revert", near=near)


async def test_a_snapshot_can_be_pressed_twice_after_the_message_has_changed(slack, client, seen):
    message = await card(slack, client, actions(button("Revert", value="old")))
    stale = message.snapshot()
    await client.chat_update(channel="C1", ts=message.ts, text="done")
    await asyncio.gather(*(slack.press("U1", stale, "Revert") for _ in range(2)))
    assert [body["actions"][0]["value"] for body in seen] == ["old", "old"]
    assert message.buttons == []


async def test_a_response_url_works_five_times_in_half_an_hour(slack, client, seen):
    message = await card(slack, client, actions(button("Go")))
    await slack.press("U1", message, "Go")
    await slack.press("U1", message, "Go")
    first, second = (AsyncWebhookClient(body["response_url"]) for body in seen)
    answers = [await first.send(text="no", replace_original=False) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [200] * 5 + [404]
    assert (len(slack.ephemerals("U1")), message.buttons) == (5, ["Go"])
    await second.send(text="wiped")
    assert message.plain == "wiped"
    slack.advance(1801)
    await second.send(text="late")
    assert [v.error for v in slack.violations] == ["used_url", "expired_url"]


async def test_a_trigger_works_once_and_for_three_seconds(slack, client, trigger):
    used, view = await trigger(), modal(section("x"))
    await client.views_open(trigger_id=used, view=view)
    assert await refusal(client.views_open(trigger_id=used, view=view)) == "exchanged_trigger_id"
    old = await trigger()
    slack.advance(3.1)
    assert await refusal(client.views_open(trigger_id=old, view=view)) == "expired_trigger_id"


async def test_a_modal_submits_every_kind_of_field(slack, app, client, trigger):
    submitted = {}

    @app.view("form")
    async def save(ack, view):
        submitted.update({k: v["value"] for k, v in view["state"]["values"].items()})
        if submitted["why"]["value"] == "bad":
            await ack(response_action="errors", errors={"why": "Say more."})
        else:
            await ack()

    a, b = option("A"), option("B")
    view = modal(
        field("Why"),
        field("Scope", "radio_buttons", options=[a, b], initial_option=a),
        field("Changes", "checkboxes", options=[a, b], initial_options=[a, b]),
        field("Owner", "users_select", initial_user="U1"),
        field("Day", "datepicker", optional=True),
        field("Count", "number_input", optional=True, is_decimal_allowed=False),
    )
    await client.views_open(trigger_id=await trigger(), view=view)
    assert (await slack.submit("U1", {"Count": 1.5})).errors.keys() == {"why", "count"}
    assert submitted == {}
    assert (await slack.submit("U1", {"Why": "bad", "count": 2})).errors == {"why": "Say more."}
    await slack.press("U1", slack.modal("U1"), "A", near="Changes")
    assert (await slack.submit("U1", {"Why": "ok", "Scope": "B", "Day": "2030-01-02"})).ok
    assert submitted == {
        "why": {"type": "plain_text_input", "value": "ok"},
        "scope": {"type": "radio_buttons", "selected_option": b},
        "changes": {"type": "checkboxes", "selected_options": [b]},
        "owner": {"type": "users_select", "selected_user": "U1"},
        "day": {"type": "datepicker", "selected_date": "2030-01-02"},
        "count": {"type": "number_input", "value": "2"},
    }
    assert slack.modal("U1") is None


async def test_an_update_keeps_what_was_typed_and_needs_the_newest_hash(slack, client, trigger):
    view = (await client.views_open(trigger_id=await trigger(), view=modal(field("Why"))))["view"]
    await slack.fill("U1", {"Why": "typed"})
    update = {"view_id": view["id"], "hash": view["hash"], "view": modal(field("Why"), title="New")}
    updated = (await client.views_update(**update))["view"]
    assert updated["state"]["values"]["why"]["value"]["value"] == "typed"
    assert await refusal(client.views_update(**update)) == "hash_conflict"
    await slack.close_modal("U1")
    assert await refusal(client.views_update(**update)) == "not_found"


async def test_modals_stack_three_deep(slack, app, client, trigger, seen):
    view = modal(actions(button("More")))
    answers = [
        {"response_action": "push", "view": view},
        {"response_action": "errors", "errors": {"nowhere": "x"}},
        {"response_action": "update", "view": modal(title="Updated")},
        {},
        {"response_action": "clear"},
    ]

    @app.view("form")
    async def answer(ack):
        await ack(**answers.pop(0))

    await client.views_open(trigger_id=await trigger(), view=view)
    for _ in range(2):
        await slack.press("U1", slack.modal("U1"), "More")
        await client.views_push(trigger_id=seen[-1]["trigger_id"], view=view)
    assert (await slack.submit("U1")).failure == "push_limit_reached"
    assert (await slack.submit("U1")).failure == "invalid_response"
    assert (await slack.submit("U1")).text == "Updated"
    await slack.submit("U1")
    assert slack.modal("U1").title == "Form"
    await slack.submit("U1")
    assert slack.modal("U1") is None


async def test_home_is_published_on_an_event_and_its_presses_have_no_channel(slack, app, seen):
    events = []

    @app.event("app_home_opened")
    async def publish(client, event, body, request):
        events.append((body["event_id"], request.headers.get("x-slack-retry-num")))
        view = {"type": "home", "blocks": [actions(button("Open"))]}
        await client.views_publish(user_id=event["user"], view=view)

    await slack.open_home("U1", retries=1)
    await slack.wait_for(lambda: [c.method for c in slack.calls].count("views.publish") == 2)
    assert events[1] == (events[0][0], ["1"])
    await slack.press("U1", slack.home("U1"), "Open")
    assert not seen[0].keys() & {"channel", "message", "response_url"}


async def test_several_connections_share_the_payloads_and_return_after_a_disconnect(slack, client):
    async def connect(name):
        app = AsyncApp(client=client)

        @app.command("/who")
        async def who(ack):
            await ack(name)

        handler = AsyncSocketModeHandler(app, slack.app_token)
        await handler.connect_async()
        return handler

    handlers = [await connect("a"), await connect("b")]
    try:
        for _ in range(2):
            await slack.wait_for(lambda: slack.connections == 2)
            assert {(await slack.command("U1", "C1", "/who")).text for _ in "12"} == {"a", "b"}
            await slack.disconnect()
        await slack.wait_for(lambda: slack.connections == 2)
    finally:
        for handler in handlers:
            await handler.close_async()
    await slack.wait_for(lambda: slack.connections == 0)
    assert (await slack.command("U1", "C1", "/who")).failure == "dispatch_failed"


async def test_synchronous_bolt_works_too(slack):
    def connect():
        app = App(client=WebClient(slack.bot_token, base_url=slack.api_url))
        app.command("/drift")(lambda ack: ack("hello"))
        handler = SocketModeHandler(app, slack.app_token)
        handler.connect()
        return handler

    handler = await asyncio.to_thread(connect)
    try:
        await slack.wait_for(lambda: slack.connections)
        assert (await slack.command("U1", "C1", "/drift")).text == "hello"
    finally:
        await asyncio.to_thread(handler.close)
