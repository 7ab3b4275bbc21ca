"""A game at the table, for any variant and any mix of people and computer players.

A `Sitting` is the engine's game plus what is on display, and `Sitting.awaited` is the one answer
to what the table is waiting for. `moves` changes a sitting. `snapshot` is the only way out to the
page, so hidden cards are kept back in one place.

- Python takes one step when asked. A snapshot names the kind of pause and the page's timer asks
  for the next step, so Quincy's thinking never sits inside a player's click, and the game waits
  while a dialog is open or the tab is hidden.
- Every action is saved before it is answered: the record, the sitting as JSON, and summary
  columns, so that statistics replay nothing. A failed save rolls the action back.
- Games live in slots (`Slot`). A save from a page that has fallen behind is refused.
- Whose cards are uncovered is not saved, so a reload always returns to the screen.
"""
