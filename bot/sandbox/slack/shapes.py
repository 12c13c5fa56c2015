"""Block Kit's objects and their size limits, as a table."""

from __future__ import annotations

from dataclasses import dataclass

MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
MARKDOWN_CHARACTERS = 12_000


@dataclass(frozen=True)
class Str:
    longest: int = 40_000
    among: tuple[str, ...] = ()
    shortest: int = 1


@dataclass(frozen=True)
class Text:
    longest: int = 3000
    kinds: tuple[str, ...] = ("plain_text", "mrkdwn")


@dataclass(frozen=True)
class One:
    """An object of one of these shapes; its `type` says which, when there are several."""

    shapes: str


@dataclass(frozen=True)
class Many:
    rule: Rule
    most: int = 10_000
    least: int = 1


Rule = Str | Text | One | Many | type


def _plain(longest: int) -> Text:
    return Text(longest, ("plain_text",))


_PICKERS = (
    "static_select multi_static_select external_select multi_external_select users_select "
    "multi_users_select conversations_select multi_conversations_select channels_select "
    "multi_channels_select checkboxes radio_buttons datepicker timepicker datetimepicker"
)
_TYPED = "plain_text_input number_input email_text_input url_text_input"
_BLOCKS = "section header divider context actions input rich_text image"
_INLINE = Many(One("text link user usergroup channel broadcast emoji date"), least=0)
_OPTION = One("option")
_BLOCK: dict[str, Rule] = {"block_id": Str(255)}
_CONTROL: dict[str, Rule] = {"action_id": Str(255), "confirm": One("confirm")}
_FIELD: dict[str, Rule] = {**_CONTROL, "placeholder": _plain(150), "focus_on_load": bool}
_MULTI: dict[str, Rule] = {**_FIELD, "max_selected_items": int}
_MENU: dict[str, Rule] = {"options": Many(_OPTION, 100), "option_groups": Many(One("group"), 100)}
_ENTRY: dict[str, Rule] = {
    **_FIELD,
    "initial_value": Str(3000, shortest=0),
    "dispatch_action_config": dict,
}
_CONVERSATION: dict[str, Rule] = {"filter": dict, "default_to_current_conversation": bool}
_VIEW: dict[str, Rule] = {
    "blocks!": Many(One(_BLOCKS), VIEW_BLOCKS, 0),
    "private_metadata": Str(3000, shortest=0),
    "callback_id": Str(255, shortest=0),
    "external_id": Str(255, shortest=0),
}

# A key that ends in "!" is required. Slack refuses a key that it does not know.
SHAPES: dict[str, dict[str, Rule]] = {
    "home": _VIEW,
    "modal": {
        **_VIEW,
        "title!": _plain(24),
        "submit": _plain(24),
        "close": _plain(24),
        "clear_on_close": bool,
        "notify_on_close": bool,
        "submit_disabled": bool,
    },
    "section": {
        **_BLOCK,
        "text": Text(),
        "fields": Many(Text(2000), 10),
        "expand": bool,
        "accessory": One(f"button overflow image {_PICKERS}"),
    },
    "header": {**_BLOCK, "text!": _plain(150)},
    "divider": _BLOCK,
    "context": {**_BLOCK, "elements!": Many(One("plain_text mrkdwn image"), 10)},
    "actions": {**_BLOCK, "elements!": Many(One(f"button overflow {_PICKERS}"), 25)},
    "input": {
        **_BLOCK,
        "label!": _plain(2000),
        "hint": _plain(2000),
        "element!": One(f"{_TYPED} {_PICKERS}"),
        "optional": bool,
        "dispatch_action": bool,
    },
    "image": {
        **_BLOCK,
        "alt_text!": Str(2000),
        "image_url": Str(3000),
        "slack_file": dict,
        "title": _plain(2000),
    },
    "markdown": {**_BLOCK, "text!": Str(MARKDOWN_CHARACTERS)},
    "table": {
        **_BLOCK,
        "rows!": Many(Many(One("raw_text rich_text"), 20), 100),
        "column_settings": list,
    },
    "raw_text": {"text!": Str()},
    "plain_text": {"text!": Str(3000), "emoji": bool},
    "mrkdwn": {"text!": Str(3000), "verbatim": bool},
    "rich_text": {
        **_BLOCK,
        "elements!": Many(
            One("rich_text_section rich_text_list rich_text_preformatted rich_text_quote")
        ),
    },
    "rich_text_section": {"elements!": _INLINE},
    "rich_text_preformatted": {"elements!": _INLINE, "border": int, "language": Str()},
    "rich_text_quote": {"elements!": _INLINE, "border": int},
    "rich_text_list": {
        "elements!": Many(One("rich_text_section")),
        "style!": Str(among=("bullet", "ordered")),
        "indent": int,
        "offset": int,
        "border": int,
    },
    "text": {"text!": Str(), "style": dict},
    "link": {"url!": Str(3000), "text": Str(), "unsafe": bool, "style": dict},
    "user": {"user_id!": Str(), "style": dict},
    "usergroup": {"usergroup_id!": Str(), "style": dict},
    "channel": {"channel_id!": Str(), "style": dict},
    "broadcast": {"range!": Str(among=("here", "channel", "everyone")), "style": dict},
    "emoji": {"name!": Str(), "unicode": Str(), "style": dict},
    "date": {"timestamp!": int, "format!": Str(), "url": Str(), "fallback": Str(), "style": dict},
    "button": {
        **_CONTROL,
        "text!": _plain(75),
        "value": Str(2000),
        "url": Str(3000),
        "style": Str(among=("primary", "danger")),
        "accessibility_label": Str(75),
    },
    "confirm": {
        "title!": _plain(100),
        "text!": Text(300),
        "confirm!": _plain(30),
        "deny!": _plain(30),
        "style": Str(among=("primary", "danger")),
    },
    "option": {"text!": _plain(75), "value!": Str(75), "description": _plain(75), "url": Str(3000)},
    "choice": {"text!": Text(75), "value!": Str(75), "description": Text(75)},
    "group": {"label!": _plain(75), "options!": Many(_OPTION, 100)},
    "overflow": {**_CONTROL, "options!": Many(_OPTION, 5)},
    "checkboxes": {
        **_FIELD,
        "options!": Many(One("choice"), 10),
        "initial_options": Many(One("choice"), 10),
    },
    "radio_buttons": {
        **_FIELD,
        "options!": Many(One("choice"), 10),
        "initial_option": One("choice"),
    },
    "static_select": {**_FIELD, **_MENU, "initial_option": _OPTION},
    "multi_static_select": {**_MULTI, **_MENU, "initial_options": Many(_OPTION)},
    "external_select": {**_FIELD, "initial_option": _OPTION, "min_query_length": int},
    "multi_external_select": {**_MULTI, "initial_options": Many(_OPTION), "min_query_length": int},
    "users_select": {**_FIELD, "initial_user": Str()},
    "multi_users_select": {**_MULTI, "initial_users": Many(Str(), least=0)},
    "channels_select": {**_FIELD, "initial_channel": Str()},
    "multi_channels_select": {**_MULTI, "initial_channels": Many(Str(), least=0)},
    "conversations_select": {**_FIELD, **_CONVERSATION, "initial_conversation": Str()},
    "multi_conversations_select": {**_MULTI, **_CONVERSATION, "initial_conversations": Many(Str())},
    "datepicker": {**_FIELD, "initial_date": Str(10, shortest=10)},
    "timepicker": {**_FIELD, "initial_time": Str(5, shortest=5), "timezone": Str()},
    "datetimepicker": {**_CONTROL, "initial_date_time": int, "focus_on_load": bool},
    "plain_text_input": {**_ENTRY, "multiline": bool, "min_length": int, "max_length": int},
    "number_input": {**_ENTRY, "is_decimal_allowed!": bool, "min_value": Str(), "max_value": Str()},
    "email_text_input": _ENTRY,
    "url_text_input": _ENTRY,
}
UNTYPED = {"option", "choice", "group", "confirm"}
MESSAGE = Many(One(f"{_BLOCKS} markdown table"), MESSAGE_BLOCKS, 0)
