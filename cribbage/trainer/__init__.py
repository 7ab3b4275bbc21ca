"""The drills, and what they show about a learner.

- A `Question` has `shown()`, before the answer, and `judge()`, whose `Outcome` alone carries the
  answer. `dealing` makes one from a skill, a difficulty and a seed, for worksheets too.
- A `Round` holds a `Turn`. `Learner` logs an answer, reschedules it and updates the diagnosis in
  one transaction, which also saves the round's draft.
- `belief` is an exact Bayesian filter over all 512 sets of weak counting skills and five degrees of
  carelessness, because a total seldom says what was missed. It needs NumPy, so `diagnosis` stores
  its result under a digest of the evidence, which an import invalidates by itself.
- A try's `credit` is the diagnosis's guess, and is never shown as a mark.
- Only the latest 100 counts and 220 tries a skill are weighed or charted, so a page's cost hardly
  grows with the log. The log holds rows, not counters, so exports merge.
- `schedule` wraps `fsrs`: one card a skill, and one for each miss in a real game or a puzzle.
"""
