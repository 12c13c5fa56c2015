// The only way the page makes elements. Strings become text nodes, never markup.
export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (value !== undefined && value !== null) node[key] = value;
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// Redraws only the items that changed, so that focus, selection and open menus survive.
export function sync(parent, items, draw, context = "") {
  const old = new Map([...parent.children].map((node) => [node.drawnFrom, node]));
  const nodes = items.map((item) => {
    const drawnFrom = context + JSON.stringify(item);
    const node = old.get(drawnFrom) ?? Object.assign(draw(item), { drawnFrom });
    old.delete(drawnFrom);
    return node;
  });
  for (const node of [...parent.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

export function popup(title, body, buttons) {
  const dialog = document.getElementById("popup");
  const footer = buttons.map(([label, style]) => h(`button.${style ?? ""}`, { value: label }, label));
  dialog.replaceChildren(
    h("form", { method: "dialog" }, h("h2", {}, title), h("div.scroll", {}, body), h("footer", {}, footer)),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}
