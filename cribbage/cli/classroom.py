"""`cribbage classroom`: serve a class on the local network."""

import argparse
import sys

import segno

from cribbage.app.classroom import TEACHER_PAGE, Admissions
from cribbage.app.server import USUAL_PORT, open_in_browser, serve
from cribbage.classroom import address
from cribbage.classroom.school import School
from cribbage.classroom.seats import DEFAULT_SEATS
from cribbage.errors import MalformedError
from cribbage.storage import settle_all

_FIRST_CLASS = "My class"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=address.EVERY_INTERFACE,
        metavar="H",
        help="the address to listen on (default: all of this machine's)",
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
        help="how many pupils may be connected at once (default: %(default)s)",
    )
    parser.add_argument(
        "--new-link", action="store_true", help="replace the teacher's link, if a pupil has seen it"
    )


def run(args: argparse.Namespace) -> None:
    if args.seats < 1:
        raise MalformedError(f"A class needs at least one seat, not {args.seats}.")
    school = School()
    school.tidy()
    admissions = Admissions(school, args.host, args.seats)

    def on_ready(port: int) -> None:
        admissions.port = port
        if school.classes() == ([], []):
            school.create_class(_FIRST_CLASS)
        # On this machine's own address, the key does not cross the network.
        own = address.LOOPBACK if address.is_every_interface(args.host) else args.host
        key = school.teacher_key(renew=args.new_link)
        link = f"{address.page_address(own, port)}{TEACHER_PAGE}?key={key}"
        if args.port is None and port != USUAL_PORT:
            print(f"Port {USUAL_PORT} is in use, so this is port {port}.")
        _print_invitation(school, args.host, port)
        print(f"\nThe teacher's link (keep it from the pupils): {link}\n")
        print(f"There are {args.seats} seats. Traffic on the network is not encrypted.")
        print("Press Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            open_in_browser(link)

    serve(admissions.site, on_ready, host=args.host, port=args.port)
    school.close()
    settle_all()


def _print_invitation(school: School, listening_on: str, port: int) -> None:
    hosts = address.join_hosts(listening_on)
    first, *others = [address.page_address(host, port) for host in hosts]
    classes, faults = school.classes()
    print(f"Pupils join at {first}")
    if others:
        print(f"  or, on this machine's other networks, {' or '.join(others)}")
    if address.is_local_only(hosts[0]):
        print("  Only this machine can open that address.")
    if "utf" in (sys.stdout.encoding or "").lower():
        target = address.invitation(first, classes[0].code) if len(classes) == 1 else first
        segno.make_qr(target).terminal(compact=True, border=2)
    for school_class in classes:
        print(f"Class code: {school_class.code}  {school_class.name}")
    for fault in faults:
        print(fault)
