// Block Kit's blocks and interactive elements.
import { h, popup } from "./dom.js";
import { link, plain, text } from "./text.js";

const INPUT_TYPES = { datepicker: "date", timepicker: "time", number_input: "number" };

// `operate(surface, block, action, value)` tells the server about a press or a new value.
export function drawBlock(block, surface, state, operate) {
  const words = (object) => text(object, state);
  const control = (element) => {
    const { type, ...held } = surface.values[block.block_id]?.[element.action_id] ?? {};
    const send = async (value) => {
      if (element.confirm && !(await confirmed(element.confirm, state))) return;
      await operate(surface.id, block.block_id, element.action_id, value);
    };
    const node = drawElement(element, Object.values(held)[0], send, state);
    const name = block.label ?? element.placeholder;
    if (name) node.ariaLabel = plain(name);
    return node;
  };
  switch (block.type) {
    case "header": return h("h3.block", {}, plain(block.text));
    case "divider": return h("hr.block");
    case "rich_text": return h("div.block", {}, words(block));
    case "actions": return h("div.block.actions", {}, block.elements.map(control));
    case "context":
      return h("div.block.context", {}, block.elements.map((e) => (e.type === "image" ? control(e) : words(e))));
    case "section": {
      const fields = block.fields && h("div.fields", {}, block.fields.map(words));
      return h("div.block.section", {}, h("div", {}, words(block.text), fields), block.accessory && control(block.accessory));
    }
    case "input":
      return h("div.block.input", {},
        h("div", {}, h("strong", {}, plain(block.label)), block.optional && h("small", {}, " (optional)")),
        control(block.element),
        block.hint && h("small", {}, plain(block.hint)),
        block.error && h("div.error", { role: "alert" }, block.error));
    case "table":
      return h("table.block", {}, block.rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, words(cell))))));
    default: return h("div.block.context", {}, `[${block.alt_text ?? block.type}]`);
  }
}

async function confirmed(confirm, state) {
  const yes = plain(confirm.confirm);
  const buttons = [[plain(confirm.deny)], [yes, confirm.style ?? "primary"]];
  return (await popup(plain(confirm.title), text(confirm.text, state), buttons)) === yes;
}

function drawElement(element, held, send, state) {
  const kind = element.type;
  if (kind === "image") return h("span", {}, `[${element.alt_text}]`);
  if (kind === "button") {
    const button = h(`button.${element.style ?? ""}`, { type: "button", onclick: () => send() }, plain(element.text));
    if (element.url) button.addEventListener("click", () => link(element.url, "").click?.());
    return button;
  }
  if (kind === "overflow") return overflow(element, send);
  const chosen = [held ?? []].flat().map((item) => item.value ?? item);
  if (kind === "radio_buttons" || kind === "checkboxes" || kind.startsWith("multi_")) {
    return ticks(element, offered(element, state), chosen, send, state);
  }
  if (kind.endsWith("_select") && kind !== "external_select") {
    const prompt = element.placeholder ? plain(element.placeholder) : "Choose…";
    const options = offered(element, state).map((option) =>
      h("option", { value: option.value, selected: chosen.includes(option.value) }, plain(option.text)));
    return h("select", { onchange: (event) => send(event.target.value) }, h("option", { value: "" }, prompt), options);
  }
  if (kind === "datetimepicker") {
    const local = held && new Date(held * 1000).toLocaleString("sv").replace(" ", "T").slice(0, 16);
    const onchange = (event) => send(new Date(event.target.value).getTime() / 1000 || null);
    return h("input", { type: "datetime-local", value: local, onchange });
  }
  return h(element.multiline ? "textarea" : "input", {
    type: element.multiline ? undefined : (INPUT_TYPES[kind] ?? "text"),
    value: chosen[0],
    placeholder: element.placeholder && plain(element.placeholder),
    onchange: (event) => send(event.target.value),
  });
}

function offered(element, state) {
  const named = (id) => ({ value: id, text: { text: state.names[id] } });
  if (element.type.includes("users_")) return state.users.map((user) => named(user.id));
  if (/channels_|conversations_/.test(element.type)) return state.channels.map(named);
  return (element.option_groups ?? [element]).flatMap((group) => group.options ?? []);
}

function ticks(element, options, chosen, send, state) {
  const single = element.type === "radio_buttons";
  const name = crypto.randomUUID();
  const group = h("div.ticks", { role: single ? "radiogroup" : "group" }, options.map((option) =>
    h("label", {},
      h("input", { type: single ? "radio" : "checkbox", name, value: option.value, checked: chosen.includes(option.value) }),
      h("div", {}, text(option.text, state), h("small", {}, text(option.description, state))))));
  group.onchange = () => {
    const values = [...group.querySelectorAll(":checked")].map((input) => input.value);
    send(single ? values[0] : values);
  };
  return group;
}

function overflow(element, send) {
  const menu = h("details.overflow", {}, h("summary", { ariaLabel: "More actions" }, "⋯"));
  const item = (option) => h("button", {
    type: "button",
    onclick: () => {
      menu.open = false;
      if (option.url) link(option.url, "").click?.();
      send(option.value);
    },
  }, plain(option.text));
  menu.append(h("div", {}, element.options.map(item)));
  return menu;
}
