"""`cribbage`: serve the app on this machine."""

import argparse
import re

from cribbage.app.server import LOCAL_HOST, USUAL_PORT, open_in_browser, serve
from cribbage.app.site import Site
from cribbage.storage import Profile, settle_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"default: {USUAL_PORT}, or the next free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--base-url", type=_base_url, default="/", metavar="PATH", help="serve behind a proxy"
    )
    parser.add_argument(
        "--allow-host",
        type=_host_name,
        action="append",
        default=[],
        metavar="NAME",
        help="a name by which people reach that proxy (may be repeated)",
    )


def _host_name(text: str) -> str:
    found = re.fullmatch(r"([a-z\d_.-]+|\[[a-f\d:]+\])(:\d+)?", text.lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a name such as cribbage.example.org")
    return found[1]


def _base_url(text: str) -> str:
    if not re.fullmatch(r"[\w/.@~%+-]*", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a path such as /user/name/")
    return "/" + "".join(f"{part}/" for part in text.split("/") if part)


def run(args: argparse.Namespace) -> None:
    def on_ready(port: int) -> None:
        profile = Profile.local()  # creates the database before any page can race to
        profile.database.close()
        if profile.problem:
            print(profile.problem)
        if args.port is None and port != USUAL_PORT:
            print(f"Port {USUAL_PORT} is in use, so this is port {port}.")
        address = f"http://{LOCAL_HOST}:{port}{args.base_url}"
        print(f"Cribbage Tutor is at {address}\nPress Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            open_in_browser(address)

    serve(Site(base_url=args.base_url, hosts=args.allow_host), on_ready, port=args.port)
    settle_all()
