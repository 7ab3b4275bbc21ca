-- A fingerprint of the full name that a class list gave a pupil, so that a later list finds them.
ALTER TABLE pupils ADD COLUMN listed TEXT;
