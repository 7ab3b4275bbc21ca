"""Another site's page can neither start a kernel nor pose as this server."""

from http.client import HTTPConnection

import pytest

from tests.browser.servers import CRIBBAGE, PATIENCE, Server

pytestmark = pytest.mark.slow

SOCKET = "/x/api/kernels/a-b-c-d-e/channels"
UPGRADE = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = ["--no-browser", "--base-url", "/x/", "--allow-host", "Club.test"]
    env = {"CRIBBAGE_HOME": str(tmp_path_factory.mktemp("home"))}
    with Server([*CRIBBAGE, *options], env=env) as running:
        yield running


def status(server, path, headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        response.read()
        return response.status


def fetched(site, mode, destination):
    return {"Sec-Fetch-Site": site, "Sec-Fetch-Mode": mode, "Sec-Fetch-Dest": destination}


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        fetched("cross-site", "no-cors", "image"),
        fetched("cross-site", "cors", "empty"),
        fetched("cross-site", "navigate", "iframe"),
        fetched("same-site", "no-cors", "script"),
        fetched("none", "navigate", "document") | {"Sec-Purpose": "prefetch"},
        {"Accept": "image/webp,*/*"},
        {"Accept": "*/*", "Referer": "http://other.test/"},
    ],
)
def test_a_request_that_is_no_visit_starts_no_kernel(server, headers):
    before = server.kernels()
    assert status(server, "/x/play", headers) == 403
    assert set(server.kernels()) <= set(before)


def test_a_link_from_another_site_opens(server):
    assert status(server, "/x/your-data", fetched("cross-site", "navigate", "document")) == 200


@pytest.mark.parametrize("path", ["/x/", "/x/play", "/x/assets/site.css", SOCKET])
@pytest.mark.parametrize("host", ["other.test", "club.test.other.test", "localhost.other.test"])
def test_a_foreign_host_is_refused(server, path, host):
    headers = {"Host": host, "X-Forwarded-For": "127.0.0.1"} | (UPGRADE if path == SOCKET else {})
    assert status(server, path, headers) == 403


@pytest.mark.parametrize("host", ["club.test", "CLUB.test:8443", "localhost:9", "[::1]:9"])
def test_this_machine_and_the_owners_hosts_are_served(server, host):
    assert status(server, "/x/", {"Host": host}) == 200
