import re
import signal
import socket
import tempfile
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.sandbox.sample.hand_changes import LATER
from tests.sandbox.browser import address, demo, printed, send

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("toolchain")]

SCAN_MS = 240_000


@pytest.fixture
def folder():
    """Shorter than `tmp_path`: providers put sockets here, whose paths end at 104 bytes."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


async def test_the_demo_shows_hand_changes_and_then_those_made_on_its_page(page, folder):
    # Each of these would break the demo, or leave a file here, if it were picked up.
    real = {
        "DATABASE_URL": f"sqlite:///{folder}/real.db",
        "DRIFTBOT_DATA_DIR": str(folder / "real"),
        "SLACK_BOT_TOKEN": "xoxb-of-the-user",
        "SLACK_CLIENT_ID": "1",
        "SLACK_CLIENT_SECRET": "2",
        "AWS_PROFILE": "of-the-user",
        "TF_CLI_ARGS": "-no-such-flag",
    }
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in real.items()))
    with demo(folder, env=real) as child:
        await page.goto(await address(child))
        await expect(page.get_by_text("Simulated Slack")).to_be_visible()
        log = page.get_by_role("log")

        await send(page, "/drift check prod")
        await expect(log).to_contain_text("aws_autoscaling_group.web", timeout=SCAN_MS)
        for words in ("aws_security_group.web", "0.0.0.0/0", "aws_iam_role.web", "1 unapplied"):
            await expect(log).to_contain_text(words)
        await expect(log).not_to_contain_text("aws_security_group.database")

        for label in LATER:
            await page.get_by_role("button", name=label).click()
        await expect(page.get_by_role("status")).to_have_count(len(LATER), timeout=30_000)
        await expect(page.get_by_label("Scenes")).not_to_contain_text("Failed")
        await send(page, "/drift check prod")
        await expect(log).to_contain_text("aws_security_group.database", timeout=SCAN_MS)
        await log.get_by_role("button", name=re.compile(r"Show \d+ more")).click()
        await log.get_by_role("button", name="1 reply").last.click()
        thread = page.get_by_role("complementary", name="Thread")
        await expect(thread).to_contain_text("aws_ssm_parameter.payments_key", timeout=30_000)
        await expect(thread).to_contain_text("<!channel> do not touch")
        await expect(thread).not_to_contain_text("sample-set-by-hand")

        await log.get_by_role("button", name="Backport pending").first.click()
        await expect(log).to_contain_text("Backport pending · @on-call", timeout=30_000)
        await page.get_by_role("button", name="Skip to the next reminder").click()
        await page.get_by_role("navigation").get_by_text("driftbot").click()
        await expect(log).to_contain_text("You owe the code 1 backport", timeout=30_000)

        child.send(signal.SIGTERM)
        result = child.wait(60)
    assert result.code == 0 and "Traceback" not in result.stderr, result.stderr
    assert sorted(path.name for path in folder.rglob("*")) == [".env", "tmp"]


async def test_ctrl_c_while_the_demo_starts_leaves_nothing_behind(folder):
    with demo(folder) as child:
        await printed(child, "Applying")
        child.send(signal.SIGINT)
        result = child.wait(60)
    assert (result.code, result.stderr) == (0, "")
    assert list((folder / "tmp").iterdir()) == []


def test_a_busy_port_is_reported_before_anything_is_applied(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with demo(folder, "--port", port) as child:
            result = child.wait(120)
    assert result.code == 1
    assert "--port" in result.stderr
    assert "Applying" not in result.stdout
