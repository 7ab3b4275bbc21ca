// Runs the modules that bundle.py gathered, and returns the widget that anywidget expects.

export function load(kit, firstScript, firstCode) {
  // Widgets on a page share a single copy of the same kit.
  const known = (globalThis[Symbol.for("cribbage.modules")] ??= new Map());
  const source = kit.modules.join();
  if (!known.has(source)) known.set(source, {});
  const loaded = known.get(source);
  function link({ modules, styles }, entry) {
    styles.forEach(addStyle);
    for (const [name, run] of modules) loaded[name] ??= run(loaded);
    return loaded[entry];
  }
  const { showPages } = link(kit, "kit/frame.js");
  const views = new Map([[firstScript, link(firstCode, firstScript)]]);
  keepOutLabStyles();

  async function receiveView(script, code) {
    const blob = new Blob([`export default ${code}`], { type: "text/javascript" });
    return link((await import(URL.createObjectURL(blob))).default, script);
  }

  return {
    render({ model, el, signal }) {
      const connection = {
        send: (message) => model.send({ ...message, views: [...views.keys()] }),
        view: async (script) => (await views.get(script)).default,
        listen: (receive) =>
          model.on("msg:custom", (message) => {
            for (const [script, code] of Object.entries(message.code)) {
              views.set(script, receiveView(script, code));
            }
            receive(message);
          }),
      };
      showPages(el, connection, signal);
    },
  };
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
