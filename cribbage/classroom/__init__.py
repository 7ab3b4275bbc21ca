"""Classes, pupils, assignments and live activities.

- Each page is a process, and they share nothing but SQLite: a file for each class, so deleting a
  class is deleting a file, and one for the school. A class's database raises on a fault, where the
  player's own carries on, so nothing is acknowledged unsaved.
- A pupil is a `Profile` in the class's file, so lessons, drills and the table run unchanged, and
  their work is kept under its assignment's id.
- Whose page it is comes from the sign-in, never from a message. Without Remember me, a sign-in is
  tied to a secret in the tab, which `app/assets/page.js` drops on any arrival but a reload.
- A device has one seat, so a reload replaces its own old kernel. When seats run out, a page that
  has not joined gives way, so opening pages cannot keep a class out.
- Wrong codes are counted by device and by address, never for the whole class: a shared limit would
  let one guesser lock everyone out.
- `roster` turns a file into cells, a layout, people and nicknames. The teacher corrects its guess.
"""
