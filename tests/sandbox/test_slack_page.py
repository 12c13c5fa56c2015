import aiohttp
import pytest
from playwright.async_api import expect

from tests.sandbox.browser import send
from tests.sandbox.kit import actions, button, field, modal, option, plain, rich, section

MARKUP = "<img src=x><b>bold</b>"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.test"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
async def test_only_the_page_itself_may_act(slack, headers, status):
    body = {"user": "U1", "channel": "C1", "text": "hello"}
    async with aiohttp.request("POST", f"{slack.url}/page/send", json=body, headers=headers) as got:
        assert got.status == status
    assert len(slack.messages("C1")) == (status == 200)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["socket"])
@pytest.mark.parametrize("width", [1280, 375])
async def test_a_person_can_work_the_whole_page(slack, app, page, width):
    saved, picked = {}, []
    choices = [option("Hour"), option("Week")]
    confirm = {"title": plain("Sure?"), "text": plain("Really")}
    confirm |= {"confirm": plain("Yes"), "deny": plain("No")}
    blocks = [
        {"type": "header", "text": plain(MARKUP)},
        section("<@U2> at <!date^0^{date_num} {time}|then> <javascript:void(0)|link>"),
        rich({"type": "text", "text": MARKUP + "x" * 300}, kind="preformatted"),
        actions(
            button("Whitelist", "open", confirm=confirm),
            {"type": "static_select", "action_id": "pick", "options": choices}
            | {"placeholder": plain("Snooze")},
            {"type": "overflow", "action_id": "more", "options": [option("Other")]},
        ),
    ]

    @app.command("/drift")
    async def check(ack, client):
        await ack("Just for you")
        ts = (await client.chat_postMessage(channel="C1", text="card", blocks=blocks))["ts"]
        await client.files_upload_v2(channel="C1", thread_ts=ts, filename="a.diff", content=MARKUP)
        await client.chat_postMessage(channel="U1", text="A reminder")

    @app.action("pick")
    @app.action("more")
    async def pick(ack, action):
        picked.append(action["selected_option"]["value"])
        await ack()

    @app.action("open")
    async def open_form(ack, body, client):
        await ack()
        view = modal(field("Why"), field("Scope", "checkboxes", options=choices))
        await client.views_open(trigger_id=body["trigger_id"], view=view)

    @app.view("form")
    async def save(ack, view):
        saved.update(view["state"]["values"])
        await ack()

    @app.event("app_home_opened")
    async def home(client, event):
        view = {"type": "home", "blocks": [section("You owe nothing")]}
        await client.views_publish(user_id=event["user"], view=view)

    async def scene():
        raise RuntimeError("no cloud")

    async def visit(name):
        if width < 900:
            await page.get_by_role("button", name="Channels").click()
        await page.get_by_role("navigation").get_by_role("button", name=name).first.click()

    slack.add_scene("Break something", scene)
    await page.set_viewport_size({"width": width, "height": 800})
    await page.goto(slack.url)
    await page.get_by_text("No messages yet").wait_for()
    await send(page, "/drift check")
    log = page.get_by_role("log")
    await expect(log).to_contain_text("@developer at 1970-01-01 09:00 link")
    await expect(log.get_by_role("heading")).to_have_text(MARKUP)
    assert await log.locator("b, a, img:not(.avatar)").count() == 0
    assert await log.evaluate("node => node.scrollWidth <= node.clientWidth")
    assert await page.evaluate("document.documentElement.scrollWidth") == width

    await log.get_by_label("Snooze").select_option(label="Week")
    await log.get_by_label("More actions").click()
    await log.get_by_role("button", name="Other").click()
    await log.get_by_role("button", name="Whitelist").click()
    await page.get_by_role("button", name="Yes").click()
    await page.get_by_label("Why").fill("office")
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_text("Please complete this required field.")).to_have_count(1)
    await page.get_by_role("checkbox", name="Hour").check()
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert picked == ["week", "other"]
    assert saved["why"]["value"]["value"] == "office"
    assert saved["scope"]["value"]["selected_options"] == choices[:1]

    await log.get_by_role("button", name="1 reply").click()
    await page.get_by_role("button", name="a.diff").click()
    await expect(page.get_by_role("dialog").locator("pre")).to_have_text(MARKUP)
    await page.get_by_role("button", name="Close", exact=True).click()
    await page.get_by_label("Close the thread").click()

    await visit("app")
    await expect(log).to_contain_text("A reminder")
    await visit("Home")
    await expect(log).to_have_text("You owe nothing")
    await visit("infra")
    await expect(log).to_contain_text("Just for you")
    await page.get_by_label("Acting as").select_option(label="developer")
    await expect(log).not_to_contain_text("Just for you")

    if width < 900:
        await page.get_by_role("button", name="Scenes").click()
    await page.get_by_role("button", name="Break something").click()
    await expect(page.get_by_role("status")).to_have_text("Failed: no cloud")
    assert slack.violations == []
