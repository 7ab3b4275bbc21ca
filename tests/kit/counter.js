import {
  board,
  button,
  card,
  cardRow,
  dialog,
  field,
  h,
  numberPad,
} from "../../widgets/cribbage_widgets/kit/index.js";

export default function view(page) {
  let held = ["5H", "TC", "JD"];
  let typed = "";
  let asking = false;
  let back = 0;

  const change = (work) => (value) => {
    work(value);
    page.redraw();
  };
  const add = (points) => {
    back = page.state.count;
    page.send({ type: "add", points }, { once: true });
  };
  const type = change((text) => (typed = text));
  const lay = (code) => change(() => (held = held.filter((other) => other !== code)));
  const close = change(() => (asking = false));

  page.keys({ d: () => add(2) });
  page.onSnapshot(({ count }) => page.announce(`Now ${count}`));

  return ({ count, query }) =>
    h(
      "div.cb-page",
      h("h1", `Count ${count}`),
      h("p", query.name),
      button("Add", () => add(1)),
      button("Go back", () => add(-1)),
      button(
        "Ask",
        change(() => (asking = true)),
      ),
      field("Note"),
      cardRow(
        { label: "Your hand" },
        held.map((code) => card(code, { onclick: lay(code), "data-focus": true, flip: true })),
      ),
      numberPad({ value: typed, onchange: type, onsubmit: add }),
      board({
        lanes: [
          { name: "You", back, front: count },
          { name: "Quincy", back: 0, front: 0 },
        ],
      }),
      page.inner,
      asking && dialog({ title: "A question", onclose: close }, h("p", "Well?")),
    );
}
