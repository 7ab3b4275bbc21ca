"""`cribbage`: serve the app on this machine."""

import argparse

from cribbage.app.server import LOCAL_HOST, USUAL_PORT, open_in_browser, serve
from cribbage.app.site import Site
from cribbage.storage import Profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"default: {USUAL_PORT}, or the next free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    def on_ready(port: int) -> None:
        profile = Profile.local()  # creates the database before any page can race to
        profile.database.close()
        if profile.problem:
            print(profile.problem)
        if args.port is None and port != USUAL_PORT:
            print(f"Port {USUAL_PORT} is in use, so this is port {port}.")
        address = f"http://{LOCAL_HOST}:{port}/"
        print(f"Cribbage Tutor is at {address}\nPress Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            open_in_browser(address)

    serve(Site(), on_ready, port=args.port)
