"""`chat.*`, and answers through a response URL."""

from __future__ import annotations

from bot.sandbox.slack.records import BOT_USER_ID, Channel, Json, Refused
from bot.sandbox.slack.workspace import Workspace, flag

UPDATE_CHARACTERS = 4000
RESPONSE_USES = 5
RESPONSE_SECONDS = 30 * 60


def _writable(space: Workspace, id_: str) -> Channel:
    channel = space.dm(id_) if id_ in space.users else space.channel(id_)
    if channel.archived:
        raise Refused("is_archived", channel.id)
    if channel.dm_with and not space.setting("features.app_home.messages_tab_enabled"):
        raise Refused("messages_tab_disabled")
    if not channel.bot_is_member and not (space.manifest and space.grants("chat:write.public")):
        raise Refused("not_in_channel", channel.id)
    return channel


def post_message(space: Workspace, args: Json) -> Json:
    message = space.post(_writable(space, args["channel"]), args)
    return {"channel": message.channel, "ts": message.ts, "message": message.wire()}


def post_ephemeral(space: Workspace, args: Json) -> Json:
    channel = _writable(space, args["channel"])
    if not channel.has(space.user(args["user"]).id):
        raise Refused("user_not_in_channel")
    return {"message_ts": space.post(channel, args, visible_to=args["user"]).ts}


def update(space: Workspace, args: Json) -> Json:
    channel = space.channel(args["channel"])
    if channel.archived:
        raise Refused("is_inactive", channel.id)
    message = space.message(channel.id, args["ts"])
    if message.user != BOT_USER_ID:
        raise Refused("cant_update_message")
    if len(args.get("text") or "") > UPDATE_CHARACTERS:
        raise Refused("msg_too_long")
    space.edit(message, args)
    return {"channel": channel.id, "ts": message.ts, "message": message.wire()}


def delete(space: Workspace, args: Json) -> Json:
    message = space.message(space.channel(args["channel"]).id, args["ts"])
    if message.user != BOT_USER_ID:
        raise Refused("cant_delete_message")
    del space.messages[message.channel, message.ts]
    return {"channel": message.channel, "ts": message.ts}


def permalink(space: Workspace, args: Json) -> Json:
    message = space.message(space.channel(args["channel"]).id, args["message_ts"])
    link = f"{space.url}/archives/{message.channel}/p{message.ts.replace('.', '')}"
    if message.thread_ts:
        link += f"?thread_ts={message.thread_ts}&cid={message.channel}"
    return {"channel": message.channel, "permalink": link}


def respond(space: Workspace, key: str, args: Json) -> Json:
    url = space.response_urls.get(key)
    if url is None or space.now() - url.issued > RESPONSE_SECONDS:
        raise Refused("expired_url")
    if url.uses >= RESPONSE_USES:
        raise Refused("used_url")
    url.uses += 1
    if url.source and flag(args.get("delete_original")):
        space.messages.pop((url.channel, url.source.ts), None)
    # Left out, `replace_original` overwrites the message that was clicked.
    elif url.source and flag(args.get("replace_original", True)):
        space.edit(url.source, args)
    else:
        public = args.get("response_type") == "in_channel"
        space.post(space.channels[url.channel], args, visible_to=None if public else url.user)
    return {}
