"""Where visitors find the server, read from this machine's own interfaces."""

import ipaddress
import re
import socket
from functools import cache
from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlsplit

from cribbage.errors import MalformedError

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

# Containers, virtual machines and VPNs: addresses that the room is unlikely to reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|docker|podman|tailscale|vbox|virtual|vmnet|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def join_hosts(listening_on: str) -> list[str]:
    """The hosts that reach a server listening there, the likeliest first."""
    if not is_every_interface(listening_on):
        return [listening_on]
    import psutil  # not above: every pupil's page loads this module, and a class starts at once

    status = psutil.net_if_stats()
    ranked = []
    for name, addresses in psutil.net_if_addrs().items():
        if name in status and not status[name].isup:
            continue
        for address in addresses:
            if address.family == socket.AF_INET:
                ip = ipaddress.IPv4Address(address.address)
                doubts = (bool(_VIRTUAL.search(name)), ip.is_link_local, not ip.is_private)
                if not ip.is_loopback:
                    ranked.append((doubts, str(ip)))
    return [host for _, host in sorted(ranked)] or [LOOPBACK]


def page_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def join_addresses(listening_on: str, port: int, url: str = "") -> list[str]:
    return [url] if url else [page_address(host, port) for host in join_hosts(listening_on)]


def checked_url(text: str) -> str:
    """A proxy's address, ending with "/"."""
    found = re.fullmatch(
        r"(https?://(?:[a-z\d_.-]+|\[[a-f\d:]+\])(?::\d+)?)(/[\w/.@~%+-]*)?",
        text,
        re.IGNORECASE | re.ASCII,
    )
    if not found:
        raise MalformedError(f"{text!r} is not an address such as https://cribbage.example.org/")
    return found[1].lower() + "/" + "".join(f"{it}/" for it in (found[2] or "").split("/") if it)


def table_link(page: str, code: str) -> str:
    return f"{page}?table={code}"


def is_local_address(page: str) -> bool:
    return is_local_only(urlsplit(page).hostname or "")


def invitation(page: str, class_code: str) -> str:
    """An address that opens the join form with the class code filled in."""
    return f"{page}?class={class_code}"


def is_every_interface(host: str) -> bool:
    return host in ("", EVERY_INTERFACE)


def is_local_only(host: str) -> bool:
    """Whether only this machine can use the host."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Drawing(NamedTuple):
    size: int
    path: str


@cache
def qr_drawing(text: str) -> Drawing:
    """A QR code as an SVG path, one unit to a module, with its margin."""
    import segno  # as with psutil

    rows = list(segno.make_qr(text).matrix_iter())
    strokes = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                strokes.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return Drawing(len(rows), "".join(strokes))
