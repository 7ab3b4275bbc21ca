import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
import segno

from cribbage.classroom import address


@pytest.fixture
def interfaces(monkeypatch):
    """Gives the machine these interfaces, and no way to reach or look up any host."""

    def install(down=(), **addresses):
        def entry(text):
            return SimpleNamespace(
                family=socket.AF_INET6 if ":" in text else socket.AF_INET, address=text
            )

        listed = {name: [entry("fe80::1"), entry(text)] for name, text in addresses.items()}
        status = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: status)

    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    return install


def test_the_rooms_network_comes_before_virtual_and_unconfigured_ones(interfaces):
    interfaces(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="10.0.0.9",
        eth1="169.254.3.4",
        wlan0="192.168.1.20",
        down=["eth0"],
    )
    assert address.join_hosts("0.0.0.0") == ["192.168.1.20", "169.254.3.4", "172.17.0.1"]


@pytest.mark.parametrize("name", ["vEthernet (WSL)", "VirtualBox Host-Only Network", "utun3"])
def test_windows_and_macos_name_their_virtual_interfaces_otherwise(interfaces, name):
    interfaces(**{name: "10.0.0.1", "Wi-Fi": "192.168.1.20"})
    assert address.join_hosts("0.0.0.0")[0] == "192.168.1.20"


def test_with_no_network_the_address_is_local_and_says_so(interfaces):
    interfaces(lo="127.0.0.1")
    (host,) = address.join_hosts("0.0.0.0")
    assert address.is_local_only(host)


def test_a_chosen_host_is_the_address(interfaces):
    interfaces(wlan0="192.168.1.20")
    assert address.join_hosts("10.0.0.9") == ["10.0.0.9"]
    assert address.page_address("::1", 8121) == "http://[::1]:8121/"


def test_the_drawing_is_the_qr_code_of_the_invitation(teacher, group):
    drawing = teacher.see()["join"]["qr"]
    strokes = [map(int, found) for found in re.findall(r"M(\d+) (\d+)h(\d+)", drawing["path"])]
    drawn = {(x + step, y) for x, y, width in strokes for step in range(width)}
    rows = segno.make_qr(f"http://127.0.0.1:8121/?class={group.code}").matrix
    assert drawn == {(x + 4, y + 4) for y, row in enumerate(rows) for x, on in enumerate(row) if on}
    assert drawing["size"] == len(rows) + 8


def test_a_pupils_page_does_not_load_what_only_the_teachers_needs():
    code = (
        "import sys, cribbage.pages.pupil;"
        "assert not {'numpy', 'psutil', 'segno'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
