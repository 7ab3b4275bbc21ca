// Adding pupils from a file or from pasted cells. Python guesses, and the teacher corrects.

import {
  button,
  counted,
  dialog,
  errorBox,
  h,
  labelled,
  local,
  notice,
  scroller,
  select,
  tableOf,
  tag,
  toggle,
  uploadButton,
} from "../../kit/index.js";
import { named } from "../parts.js";

/** @import { Layout, Member, Preview, Proposal, TeacherSnapshot } from "../../types.js" */
/** @typedef {Proposal & { taken: boolean, set: (changes: object) => void }} Person */
/** @typedef {Omit<Preview, "people"> & Layout & { people: Person[] }} Reading */
/** @typedef {Partial<Layout> & { encoding?: string, sheet?: string }} Corrections */
/** @typedef {{ text?: string, base64?: string }} Source */
/** @typedef {{ target: HTMLInputElement }} Input */

const PARTS = [
  { value: "", label: "Not read" },
  { value: "first", label: "First name" },
  { value: "last", label: "Surname" },
  { value: "whole", label: "Whole name" },
  { value: "nickname", label: "Nickname" },
];
const ORDERS = [
  { value: "written", label: "Keep as written" },
  { value: "first-last", label: "First name, surname" },
  { value: "last-first", label: "Surname, first name" },
];
const FILES = ".xlsx,.csv,.tsv,.txt,text/csv";

/** @type {(at: number) => string} A column's name in a spreadsheet: A to Z, then AA. */
const letter = (at) =>
  (at < 26 ? "" : letter(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/**
 * The dialog: first where the list comes from, then how it was read.
 * @param {import("./desk.js").Desk} desk
 */
export function addPupilsDialog(desk) {
  const form = local(desk.page, { text: "" });
  /** @type {Source} */
  let source = {};
  /** @type {Corrections} */
  let corrections = {};
  /** @type {?Reading} */
  let reading = null;
  let asked = 0;

  /** @type {(from: Source, corrected?: Corrections) => Promise<void>} */
  async function read(from, corrected = {}) {
    const turn = ++asked;
    const { ok, reply } = await desk.ask({ type: "read-roster", ...from, told: corrected });
    if (!ok || turn !== asked) return;
    for (const [at, person] of reply.people.entries()) {
      reply.people[at] = local(desk.page, { ...person, taken: !person.left_out });
    }
    [source, corrections, reading] = [from, corrected, { ...reply, ...reply.layout }];
    desk.page.redraw();
  }

  /** @param {Corrections} change */
  const correct = (change) => read(source, { ...corrections, ...change });

  function back() {
    reading = null;
    desk.page.redraw();
  }

  /** @type {(people: Person[], staying: number) => Promise<void>} */
  async function add(people, staying) {
    /** @param {keyof Person} key */
    const lines = (key) => people.map((person) => person[key]);
    const action = { type: "add-pupils", names: lines("nickname"), in_full: lines("in_full") };
    const { ok, reply } = await desk.finish(action);
    const others = staying ? ` ${counted(staying, "was", "were")} already in the class.` : "";
    if (ok) desk.page.toast(`Added ${counted(reply, "pupil")}.${others}`);
  }

  const choosing = () =>
    dialog(
      {
        title: "Add pupils",
        wide: false,
        onclose: desk.close,
        actions: [
          button("Cancel", desk.close),
          button("Next", () => read({ ...form }), { primary: true, disabled: !form.text.trim() }),
        ],
      },
      h("p", "You will see the names before any is added. Nothing else in the list is kept."),
      uploadButton("Choose a file", (/** @type {Source} */ { base64 }) => read({ base64 }), {
        accept: FILES,
      }),
      h("small.cb-muted", "An Excel workbook (.xlsx) or CSV, up to 1 MB and 500 pupils."),
      desk.error(),
      labelled(
        "Or paste cells, or type a name to a line",
        h("textarea", {
          rows: 8,
          maxlength: 1_000_001, // enough to be refused, and not enough to break the connection
          value: form.text,
          oninput: (/** @type {Input} */ { target }) => form.set({ text: target.value }),
        }),
      ),
    );

  /** @param {Reading} reading */
  function settings({ encodings, workbook, sheets, sheet, rows, layout }) {
    const { encoding = "" } = corrections;
    const alphabets = [["", "Automatic"], ...encodings];
    const headings = rows.map((_, at) => ({ value: at + 1, label: `Row ${at + 1}` }));
    return h(
      "div.roster-settings",
      encodings.length > 0 &&
        select("Encoding", alphabets, encoding, (/** @type {string} */ chosen) =>
          read(source, { encoding: chosen }),
        ),
      sheets?.length > 1 &&
        select(workbook ? "Sheet" : "Separator", sheets, sheet, (/** @type {string} */ chosen) =>
          read(source, { encoding, sheet: chosen }),
        ),
      layout &&
        select(
          "Headings",
          [{ value: 0, label: "None" }, ...headings],
          layout.heading,
          (/** @type {number} */ chosen) => correct({ heading: chosen }),
        ),
      layout &&
        (layout.every_cell || "whole" in layout.columns) &&
        select("Name order", ORDERS, layout.order, (/** @type {Layout["order"]} */ chosen) =>
          correct({ order: chosen }),
        ),
    );
  }

  /** @param {Reading} reading */
  function cells({ rows, length, heading, columns, every_cell }) {
    /** @param {number} at */
    const partAt = (at) => Object.keys(columns).find((part) => columns[part] === at) ?? "";
    /** @type {(at: number) => (part: string) => void} */
    const assign = (at) => (part) => {
      const others = Object.entries(columns).filter(([, place]) => place !== at);
      correct({ columns: Object.fromEntries(part ? [...others, [part, at]] : others) });
    };
    /** @type {(cell: string, at: number) => unknown} */
    const top = (_, at) =>
      h(
        "th",
        { scope: "col" },
        every_cell ? letter(at) : select(`Column ${letter(at)}`, PARTS, partAt(at), assign(at)),
      );
    /** @type {(row: string[], number: number) => unknown} */
    const line = (row, number) =>
      h(
        "tr",
        { class: number + 1 === heading && "roster-heading" },
        h("th", { scope: "row" }, number + 1),
        row.map((cell, at) => {
          const isRead = number >= heading && (every_cell || partAt(at));
          return h("td", { class: isRead && "roster-read" }, cell);
        }),
      );
    return [
      scroller(
        "The rows of the list",
        tableOf("table", null, [h("td"), rows[0].map(top)], rows.map(line)),
      ),
      length > rows.length &&
        h("small.cb-muted", `These are the first ${rows.length} of ${counted(length, "row")}.`),
      rows[0].length > 1 &&
        toggle("Every cell is a pupil", every_cell, (/** @type {boolean} */ on) =>
          correct({ every_cell: on }),
        ),
    ];
  }

  /** @type {(person: Person, at: number, isMember: boolean) => unknown} */
  function candidate(person, at, isMember) {
    const remark = person.taken ? isMember && "Already in the class" : person.left_out;
    return h(
      "li",
      { key: at },
      h(
        "label",
        h("input", {
          type: "checkbox",
          checked: person.taken,
          onchange: (/** @type {Input} */ { target }) => person.set({ taken: target.checked }),
        }),
        h("span", named(person.in_full), " ", remark && tag(remark)),
      ),
      h(
        "div.cb-field",
        h("input", {
          type: "text",
          "aria-label": `Nickname for ${person.in_full}`,
          maxlength: 40,
          autocomplete: "off",
          value: person.nickname,
          disabled: !person.taken,
          oninput: (/** @type {Input} */ { target }) => person.set({ nickname: target.value }),
        }),
      ),
    );
  }

  /** @type {(reading: Reading, pupils: Member[]) => unknown} */
  function checking(reading, pupils) {
    const { people, problem, garbled, rows, layout, encodings } = reading;
    const members = new Set(pupils.map(({ name }) => folded(name)));
    /** @param {Person} person */
    const isMember = ({ nickname }) => members.has(folded(nickname));
    const taken = people.filter((person) => person.taken);
    const staying = taken.filter(isMember).length;
    const actions = [
      button("Back", back),
      button(`Add ${counted(taken.length - staying, "pupil")}`, () => add(taken, staying), {
        key: "add",
        primary: true,
        disabled: taken.length === staying,
      }),
    ];
    const cure = !layout && encodings.length > 0 && " Or choose its encoding below.";
    return dialog(
      { title: "Check the list", onclose: desk.close, wide: true, actions },
      h(
        "div.roster.cb-stack",
        problem && errorBox([problem, cure]),
        garbled &&
          notice("warn", "“", named(garbled), "” looks misread. Choose the list's encoding."),
        settings(reading),
        rows[0]?.length > 0 && cells(reading),
        !problem && h("h3", people.length ? "Pupils and their nicknames" : "No names were found"),
        h(
          "ul.roster-people",
          people.map((person, at) => candidate(person, at, isMember(person))),
        ),
      ),
      h("div.roster-error", desk.error()),
    );
  }

  return (/** @type {TeacherSnapshot} */ { pupils }) =>
    reading ? checking(reading, pupils ?? []) : choosing();
}
