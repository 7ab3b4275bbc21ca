"""A class served from one laptop: who is in it, what they are set, and how they are doing."""
