"""One game on several devices: a table that a friend is invited to, or a pair in a class.

- Each person's page is a process, and the table is one row that they all read (`store`). A change
  is saved only if the row is still the one that it was made from, and is otherwise tried again. So
  presses that come together take effect one after the other.
- A `SharedTable` wraps the table's own `Sitting`. It adds who has each chair, and who has yet to
  press Next: a count stays on display until everyone has seen it.
- To each seat the others look like computer players, so the table's own snapshot keeps their cards
  back (`seat_view`).
"""
