"""What `cribbage classroom` and `cribbage invite` share: their options, and what they print."""

import argparse
import sys
from collections.abc import Callable

import segno

from cribbage.app.admissions import Admissions
from cribbage.app.server import USUAL_PORT, open_in_browser, serve
from cribbage.classroom import address
from cribbage.classroom.seats import DEFAULT_SEATS
from cribbage.classroom.venue import Venue
from cribbage.errors import MalformedError


def add_arguments(parser: argparse.ArgumentParser, venue: type[Venue]) -> None:
    parser.add_argument(
        "--host",
        metavar="H",
        help="where to listen (default: all of this machine's, or 127.0.0.1 with --url)",
    )
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"default: {USUAL_PORT}, or the next free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the addresses")
    parser.add_argument(
        "--seats",
        type=int,
        default=DEFAULT_SEATS,
        metavar="N",
        help=f"how many {venue.visitor}s may be connected at once (default: %(default)s)",
    )
    parser.add_argument(
        "--new-link",
        action="store_true",
        help=f"replace the {venue.owner}'s link, if a {venue.visitor} has seen it",
    )
    parser.add_argument(
        "--url", type=_url, default="", help="the address that people use, behind a proxy"
    )


def _url(text: str) -> str:
    try:
        return text and address.checked_url(text)
    except MalformedError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def host(args: argparse.Namespace, venue: Venue, invite: Callable[[list[str]], None]) -> None:
    """Serves until it is stopped. `invite` is given the addresses at which visitors can join."""
    if args.seats < 1:
        raise MalformedError(f"A {venue.place} needs at least one seat, not {args.seats}.")
    usual = address.LOOPBACK if args.url else address.EVERY_INTERFACE
    listening_on = usual if args.host is None else args.host
    admissions = Admissions(venue, listening_on, args.seats, args.url)

    def on_ready(port: int) -> None:
        admissions.port = port
        # On this machine's own address, the key does not cross the network.
        own = address.LOOPBACK if address.is_every_interface(listening_on) else listening_on
        page = address.page_address(own, port) + admissions.site.base_url[1:]
        link = f"{page}{venue.owner}?key={venue.owners_key(renew=args.new_link)}"
        if args.port is None and port != USUAL_PORT:
            print(f"Port {USUAL_PORT} is in use, so this is port {port}.")
        invite(address.join_addresses(listening_on, port, args.url))
        print(f"\nThe {venue.owner}'s link (keep it from the {venue.visitor}s): {link}\n")
        is_encrypted = args.url.startswith("https:")
        print(
            f"There are {args.seats} seats."
            + " Traffic on the network is not encrypted." * (not is_encrypted)
        )
        print("Press Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            open_in_browser(link)

    serve(admissions.site, on_ready, host=listening_on, port=args.port)


def print_address(words: str, addresses: list[str], in_qr_code: str) -> None:
    first, *others = addresses
    print(words, first)
    if others:
        print(f"  or, on this machine's other networks, {' or '.join(others)}")
    if address.is_local_address(first):
        print("  Only this machine can open that address.")
    if "utf" in (sys.stdout.encoding or "").lower():
        segno.make_qr(in_qr_code).terminal(compact=True, border=2)
