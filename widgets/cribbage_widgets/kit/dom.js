// Views describe what they want with h(); render() changes the document to match. Elements are
// kept from one draw to the next, so focus, typed text and CSS transitions survive.

const SVG = "http://www.w3.org/2000/svg";
const OURS = new Set(["key", "hook", "autofocus", "class", "style"]);
const LIVE = new Set(["value", "checked", "selected"]);
const described = new WeakMap();

class Description {
  constructor(tag, props, children) {
    Object.assign(this, { tag, props, children });
  }
}

/** Describes an element: h("p.note", { id: "x" }, "text", h("b", 5)). Strings are always text. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = children[0]?.constructor === Object ? { ...children.shift() } : {};
  props.class = [classes, props.class].flat(Infinity).filter(Boolean).join(" ");
  return new Description(tag || "div", props, flatten(children));
}

/** Makes `parent` hold `children`. Returns the new elements that asked for the focus. */
export function render(parent, ...children) {
  const effects = { hooks: [], autofocus: [] };
  patchChildren(parent, flatten(children), effects);
  for (const hook of effects.hooks) hook();
  return effects.autofocus;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function flatten(children) {
  return children
    .flat(Infinity)
    .filter((child) => child != null && child !== "" && typeof child !== "boolean")
    .map((child) => (child instanceof Description || child instanceof Node ? child : `${child}`));
}

function identity(child) {
  if (typeof child === "string" || child instanceof Text) return "#text";
  const description = child instanceof Node ? described.get(child) : child;
  if (!description) return child;
  // The first class says what a thing is; later ones say what state it is in.
  const { tag, props } = description;
  return `${tag} ${props.key ?? `.${props.class.split(" ")[0]}`}`;
}

function patchChildren(parent, children, effects) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(node);
    if (!spare.has(id)) spare.set(id, []);
    spare.get(id).push(node);
  }
  const nodes = children.map((child) => {
    const reused = spare.get(identity(child))?.shift();
    return child instanceof Node ? child : (reused ?? create(parent, child, effects));
  });
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    patch(node, children[index], effects);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}

function create(parent, child, effects) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  const element = drawing
    ? document.createElementNS(SVG, child.tag)
    : document.createElement(child.tag);
  if (child.props.autofocus) effects.autofocus.push(element);
  return element;
}

function patch(node, child, effects) {
  if (typeof child === "string") {
    if (node.data !== child) node.data = child;
  } else if (child !== node && described.get(node) !== child) {
    const old = described.get(node);
    described.set(node, child);
    // An element described as empty may have been filled by its hook.
    if (child.children.length || old?.children.length) patchChildren(node, child.children, effects);
    patchProps(node, old?.props ?? { class: "" }, child.props);
    if (child.props.hook) effects.hooks.push(() => child.props.hook(node));
  }
}

function patchProps(element, old, props) {
  if (old.class !== props.class) element.setAttribute("class", props.class);
  for (const name of Object.keys({ ...old.style, ...props.style })) {
    const value = props.style?.[name] ?? "";
    if (value === old.style?.[name]) continue;
    if (name.includes("-")) element.style.setProperty(name, value);
    else element.style[name] = value;
  }
  for (const name of Object.keys({ ...old, ...props })) {
    if (!OURS.has(name) && old[name] !== props[name]) setProp(element, name, props[name]);
  }
}

function setProp(element, name, value) {
  if (name.startsWith("on")) element[name] = value || null;
  else if (LIVE.has(name)) element[name] = value ?? "";
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** A hook for a box that may have to scroll, which the keyboard can then reach. */
export function focusIfScrolling(element) {
  if (element.scrollHeight > element.clientHeight + 1) element.tabIndex = 0;
  else if (element !== document.activeElement) element.removeAttribute("tabindex");
}
