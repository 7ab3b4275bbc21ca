"""Questions about any `Position`."""
