"""`views.*` and `blocks.validate`."""

from __future__ import annotations

from bot.sandbox.slack import limits
from bot.sandbox.slack.records import Json, Refused
from bot.sandbox.slack.surfaces import View
from bot.sandbox.slack.workspace import Workspace, structured


def open_modal(space: Workspace, args: Json, *, push: bool = False) -> Json:
    trigger = space.trigger(args["trigger_id"])
    if push and not (trigger.in_modal and space.modals.get(trigger.user)):
        raise Refused("not_found", "views.push needs a trigger from an open modal")
    view = space.open_modal(trigger.user, args["view"], push=push)
    trigger.used = True
    return {"view": view.wire()}


def push(space: Workspace, args: Json) -> Json:
    return open_modal(space, args, push=True)


def update(space: Workspace, args: Json) -> Json:
    external = args.get("external_id")
    for view in (*(v for stack in space.modals.values() for v in stack), *space.homes.values()):
        if view.id == args.get("view_id") or (
            external and view.definition.get("external_id") == external
        ):
            return _redefine(space, view, args, view.definition["type"])
    raise Refused("not_found", "no such open view")


def publish(space: Workspace, args: Json) -> Json:
    if not space.setting("features.app_home.home_tab_enabled"):
        raise Refused("not_enabled")
    user = space.user(args["user_id"]).id
    view = space.homes.get(user) or View(names=space.names, id=space.new_id("V"), user=user)
    answer = _redefine(space, view, args, "home")
    space.homes[user] = view
    return answer


def _redefine(space: Workspace, view: View, args: Json, kind: str) -> Json:
    if args.get("hash") and args["hash"] != view.hash:
        raise Refused("hash_conflict")
    return {"view": space.define(view, args["view"], kind).wire()}


def validate(space: Workspace, args: Json) -> Json:
    if view := structured(args.get("view"), "invalid_arguments"):
        limits.check_view(view, "home" if view.get("type") == "home" else "modal")
    else:
        message = structured(args.get("message"), "invalid_arguments") or args
        limits.check_message(structured(message["blocks"], "invalid_blocks_format"))
    return {}
