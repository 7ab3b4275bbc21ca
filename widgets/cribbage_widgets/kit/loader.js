// Links the sources that bundle.py gathered, and returns the widget that anywidget expects.

export function load(kit) {
  const addresses = new Map();
  const views = new Map();
  function link({ modules, styles }, entry) {
    styles.forEach(addStyle);
    for (const [name, source] of modules) {
      const linked = source.replace(/"module:([^"]+)"/g, (_, other) => `"${addresses.get(other)}"`);
      addresses.set(name, addressOf(`${linked}\n//# sourceURL=cribbage_widgets/${name}`));
    }
    return import(addresses.get(entry));
  }
  // Not awaited here: anywidget gives up on a module that takes two seconds to load.
  const loading = link(kit, "kit/frame.js");
  keepOutLabStyles();
  return {
    async render({ model, el, signal }) {
      const { showPages } = await loading;
      const connection = {
        send: (message) => model.send({ ...message, views: [...views.keys()] }),
        view: async (script) => (await views.get(script)).default,
        listen: (receive) =>
          model.on("msg:custom", (message) => {
            for (const [script, code] of Object.entries(message.code)) {
              views.set(script, link(code, script));
            }
            receive(message);
          }),
      };
      if (!signal.aborted) showPages(el, connection, signal);
    },
  };
}

// The same source keeps one address, so widgets on a page share a single copy of the kit.
function addressOf(source) {
  const known = (globalThis[Symbol.for("cribbage.modules")] ??= new Map());
  if (!known.has(source)) {
    known.set(source, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  }
  return known.get(source);
}

// A sheet is added once: a second copy of the kit's would override the pages loaded before it.
function addStyle([name, text]) {
  const style =
    document.querySelector(`style[data-cribbage="${CSS.escape(name)}"]`) ??
    document.head.appendChild(document.createElement("style"));
  style.dataset.cribbage = name;
  if (style.textContent !== text) style.textContent = text;
}

// JupyterLab styles every button and link with rules that outrank a class. They are narrowed to
// skip what is inside our widgets, and are otherwise left as they were.
function keepOutLabStyles() {
  const outside = ":where(:not(.cb *))";
  const everyElement = /\.jp-ThemedContainer (?:[a-z]+|(?=:))/g;
  for (const { sheet } of document.querySelectorAll("style:not([data-cribbage])")) {
    for (const rule of sheet?.cssRules ?? []) {
      const selector = rule.selectorText;
      if (!selector?.includes(".jp-ThemedContainer ") || selector.includes(outside)) continue;
      rule.selectorText = selector.replace(everyElement, `$&${outside}`);
    }
  }
}
