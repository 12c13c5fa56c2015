"""The three steps of a file upload."""

from __future__ import annotations

from bot.sandbox.slack.records import Json, Refused
from bot.sandbox.slack.surfaces import File
from bot.sandbox.slack.workspace import Workspace, structured

SNIPPET_BYTES = 1024 * 1024


def begin(space: Workspace, args: Json) -> Json:
    length = int(args["length"])
    if not length:
        raise Refused("missing_argument", "the file is empty")
    if args.get("snippet_type") and length > SNIPPET_BYTES:
        raise Refused("snippet_too_large")
    file = File(space.new_id("F"), args["filename"], length)
    space.files[file.id] = file
    return {"file_id": file.id, "upload_url": f"{space.url}/upload/{file.id}"}


def receive(space: Workspace, id_: str, content: bytes) -> Json:
    if id_ not in space.files or space.files[id_].completed:
        raise Refused("file_not_found")
    space.files[id_].content = content
    return {}


def complete(space: Workspace, args: Json) -> Json:
    channel = space.joined(args["channel_id"]) if args.get("channel_id") else None
    if channel and channel.archived:
        raise Refused("is_archived")
    files = []
    for entry in structured(args["files"], "invalid_arguments"):
        file = space.files.get(entry["id"])
        if file is None or file.content is None or file.completed:
            raise Refused("file_not_found")
        file.title, file.completed = entry.get("title") or file.name, True
        files.append(file)
    if channel:
        space.post(channel, {**args, "text": args.get("initial_comment")}, files=files)
    return {"files": [file.wire() for file in files]}
