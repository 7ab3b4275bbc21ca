"""JupyterHub gives each person who signs in a Cribbage Tutor of their own."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821 (JupyterHub provides it)
programs = Path(sys.executable).parent

# Put an HTTPS server in front of this address before people sign in over a network.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Accounts on this machine that are in the group "cribbage" may sign in.
c.PAMAuthenticator.allowed_groups = {"cribbage"}

# The proxy checks each request with the Hub, then passes it to that person's app.
c.Spawner.cmd = [str(programs / "jupyter-standaloneproxy")]
c.Spawner.args = [
    "--absolute-url",
    "--timeout=90",
    "--",
    str(programs / "cribbage"),
    "--no-browser",
    "--port={port}",
    "--base-url={base_url}",
]
c.Spawner.http_timeout = 120
