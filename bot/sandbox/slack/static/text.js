// Plain and rich text. The server has already turned mrkdwn into rich text.
import { h } from "./dom.js";

const EMOJI = {
  red_circle: "🔴", large_orange_circle: "🟠", large_yellow_circle: "🟡", large_green_circle: "🟢",
  large_blue_circle: "🔵", white_circle: "⚪", white_check_mark: "✅", warning: "⚠️", x: "❌",
  hourglass_flowing_sand: "⏳", pushpin: "📌", zzz: "💤", rotating_light: "🚨", lock: "🔒", mag: "🔍",
};
const STYLES = { code: "code", bold: "strong", italic: "em", strike: "s" };

const withEmoji = (words) => words.replace(/:([a-z_]+):/g, (all, name) => (Object.hasOwn(EMOJI, name) ? EMOJI[name] : all));

export function plain(object) {
  const words = object.text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  return object.emoji === false ? words : withEmoji(words);
}

export function text(object, state) {
  if (!object) return null;
  if (object.type !== "rich_text") return h("div.words", {}, plain(object));
  return h("div", {}, object.elements.map((part) => paragraph(part, state, object.from_mrkdwn)));
}

function paragraph(part, state, emoji) {
  if (part.type === "rich_text_list") {
    const items = part.elements.map((item) => h("li", {}, paragraph(item, state)));
    const list = h(part.style === "ordered" ? "ol" : "ul", {}, items);
    list.style.marginLeft = `${(part.indent ?? 0) * 1.5}em`;
    return list;
  }
  const tag = { rich_text_preformatted: "pre", rich_text_quote: "blockquote.words" }[part.type];
  return h(tag ?? "div.words", {}, part.elements.map((element) => {
    let node = inline(element, state, emoji && tag !== "pre" && !element.style?.code);
    for (const [style, wrapper] of Object.entries(STYLES)) {
      if (element.style?.[style]) node = h(wrapper, {}, node);
    }
    return node;
  }));
}

function inline(element, state, emoji) {
  const mention = (sign, id) => h("span.mention", {}, sign + (state.names[id] ?? id));
  switch (element.type) {
    case "user": return mention("@", element.user_id);
    case "usergroup": return mention("@", element.usergroup_id);
    case "channel": return mention("#", element.channel_id);
    case "broadcast": return mention("@", element.range);
    case "emoji": return withEmoji(`:${element.name}:`);
    case "date": return date(element.timestamp, element.format, state);
    case "link": return link(element.url, element.text ?? element.url);
    default: return emoji ? withEmoji(element.text) : element.text;
  }
}

export function link(url, label) {
  if (!/^(https?:\/\/|mailto:)/i.test(url)) return label;
  const target = url.startsWith(`${location.origin}/`) ? "_self" : "_blank";
  return h("a", { href: url, target, rel: "noreferrer" }, label);
}

export function date(seconds, format, state) {
  const now = Date.now() / 1000 + state.skew;
  const show = (options, at = seconds, locale = "en-US") =>
    new Date(at * 1000).toLocaleString(locale, { timeZone: state.tz, ...options });
  const day = (at) => show({ dateStyle: "short" }, at, "sv");
  const days = Math.round((Date.parse(day(seconds)) - Date.parse(day(now))) / 864e5);
  const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  const [size, unit] = [[86400, "day"], [3600, "hour"], [60, "minute"]]
    .find(([length]) => Math.abs(seconds - now) >= length) ?? [1, "second"];
  const tokens = {
    date_num: day(seconds),
    date: show({ dateStyle: "long" }),
    date_short: show({ dateStyle: "medium" }),
    date_long: show({ dateStyle: "full" }),
    time: show({ timeStyle: "short" }, seconds, "en-GB"),
    time_secs: show({ timeStyle: "medium" }, seconds, "en-GB"),
    ago: relative.format(Math.round((seconds - now) / size), unit),
  };
  return format.replace(/\{(\w+?)(_pretty)?\}/g, (all, token, pretty) =>
    pretty && Math.abs(days) <= 1 ? relative.format(days, "day") : (tokens[token] ?? all));
}
