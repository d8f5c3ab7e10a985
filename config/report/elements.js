"use strict";
// Builds the page's elements. Data enters it only here, and only as text.

const byId = (id) => document.getElementById(id);

// Control and direction characters could hide or reorder what stands beside them, so they are spelled out.
const UNSEEN = /[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff]/gu;

function visible(text) {
  return String(text).replace(UNSEEN, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// element("p.quiet", {title: "…", onclick() {}}, "text", child). The attributes may be left out.
function element(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[key] = value;
    else node.setAttribute(key, visible(value));
  }
  return fill(node, rest);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) node.append(child instanceof Node ? child : visible(child));
  }
  return node;
}

const empty = (text) => element("p.empty", text);
const note = (...text) => element("p.quiet", ...text);

function button(classes, attributes, ...children) {
  return element(`button.${classes}`, { type: "button", ...attributes }, ...children);
}

function commandBox(command) {
  // A line must not break within `--flag`.
  const code = element("code", command.split(/(--[\w-]+)/).map((part, at) => (at % 2 ? element("span", part) : part)));
  const copy = button("", { "aria-label": `Copy ${command}`, onclick: copyCommand }, "Copy");
  async function copyCommand() {
    try {
      await navigator.clipboard.writeText(code.textContent);
      fill(copy, "Copied");
    } catch {
      getSelection().selectAllChildren(code);
      fill(copy, "Selected");
    }
    setTimeout(() => fill(copy, "Copy"), 2000);
  }
  return element("div.command", code, copy);
}

// Whatever shows only a part of its rows shows more of them on paper.
const MOST_PRINTED = 300;
let isPrinting = false;

function redrawForPrint(draw) {
  addEventListener("beforeprint", draw);
  addEventListener("afterprint", draw);
}
addEventListener("beforeprint", () => (isPrinting = true));
addEventListener("afterprint", () => (isPrinting = false));

// The first few items, and a button for more.
function growingList(items, first, render) {
  const list = element("div.stack");
  let wanted = first;
  function showMore() {
    const firstNew = wanted;
    wanted += 50;
    draw();
    list.children[firstNew].tabIndex = -1;
    list.children[firstNew].focus();
  }
  function draw() {
    const shown = items.slice(0, isPrinting ? MOST_PRINTED : wanted);
    const left = `${number(items.length - shown.length)} not shown`;
    const rest = isPrinting ? note(left) : button("", { onclick: showMore }, `Show more (${left})`);
    fill(list, shown.map(render), shown.length < items.length && rest);
  }
  redrawForPrint(draw);
  draw();
  return list;
}

const numbers = new Intl.NumberFormat("en");
const number = (value) => numbers.format(value);
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
const countedRepositories = (count) => counted(count, "repository", "repositories");
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const date = (time) => dates.format(new Date(time));

const MINUTE = 60e3;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function span(milliseconds) {
  if (milliseconds < MINUTE) return "< 1 min";
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)} min`;
  if (milliseconds < DAY) return counted(Math.floor(milliseconds / HOUR), "hour");
  return counted(Math.floor(milliseconds / DAY), "day");
}
