import errno
import socket
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from snakes_uno_tui.net.address import LOOPBACK, Address, address_of, fresh_code, listen
from snakes_uno_tui.net.interfaces import interfaces, only_home_address


@pytest.mark.parametrize(
    "typed",
    [
        "http://my-pc.local:7654/K7MQ2X",
        "HTTP://MY-PC.LOCAL:7654/k7mq2x/",
        " my-pc.local:7654/k7m q2x\n",
        "my-pc.local/K7MQ2X",
        "ws://my-pc.local:7654/K7MQ2X?from=scanner",
    ],
)
def test_an_address_is_read_as_people_type_it(typed):
    assert Address.parse(typed).url == "http://my-pc.local:7654/K7MQ2X"


def test_an_address_reads_back_as_it_is_shown():
    for host in ("192.168.1.20", "fd00::2"):
        address = Address(host=host, port=80, code=fresh_code())
        assert Address.parse(address.url) == address


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a table's address"),
        ("\x1b[2J", "not a table's address"),
        ("me@pc:1/K7MQ2X", "not a table's address"),
        ("[:::]:1/K7MQ2X", "not a table's address"),
        ("pc:7654", "must end in a code of 6"),
        ("pc:7654/K7MQ2", "must end in a code of 6"),
        ("pc:70000/K7MQ2X", "no port 70000"),
        ("https://pc:7654/K7MQ2X", "begins with http://"),
    ],
)
def test_a_bad_address_is_explained(typed, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        Address.parse(typed)
    assert str(caught.value).isprintable()


def imitate(monkeypatch, listing, down=(), release="6.1.0"):
    """Make this look like a machine with these addresses, by the names of their networks."""
    addresses = {
        name: [
            SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)
            for ip in ips.split()
        ]
        for name, ips in listing.items()
    }
    states = {
        name: SimpleNamespace(
            isup=name not in down, flags="up,loopback" if name in ("lo", "lo0") else "up"
        )
        for name in listing
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr("platform.release", lambda: release)


WIFI, WSL = "192.168.1.20", {"release": "5.15.0-microsoft-standard-WSL2"}
MACHINES = {
    "Linux": ({"docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": f"fe80::1 {WIFI}"}, {}),
    "a cable that is out": ({"eth0": "192.168.0.9", "wlan0": WIFI}, {"down": ["eth0"]}),
    "macOS": ({"lo0": "127.0.0.1", "bridge100": "192.168.64.1", "en0": WIFI}, {}),
    "Windows": (
        {
            "vEthernet (WSL)": "192.168.48.1",
            "VMware Network Adapter VMnet8": "192.168.9.1",
            "Wi-Fi": WIFI,
        },
        {},
    ),
    "Hyper-V": ({"vEthernet (Default Switch)": "172.19.0.1", "vEthernet (External)": WIFI}, {}),
    "WSL, mirrored": ({"lo": "127.0.0.1 10.255.255.254", "eth0": WIFI}, WSL),
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_address_that_phones_can_reach_comes_first_and_needs_no_question(machine, monkeypatch):
    listing, facts = MACHINES[machine]
    imitate(monkeypatch, listing, **facts)
    assert interfaces()[0].address == only_home_address() == WIFI
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 99))
    assert address_of(everywhere, "K7MQ2X").url == f"http://{WIFI}:99/K7MQ2X"


@pytest.mark.parametrize(
    ("listing", "facts", "kinds"),
    [
        ({"docker0": "172.17.0.1", "wlan0": WIFI}, {"down": ["wlan0"]}, ["virtual"]),
        ({"lo": "127.0.0.1 10.255.255.254", "eth0": "172.20.1.2"}, WSL, ["virtual"]),
        ({"eth0": "8.8.4.4"}, {}, ["public"]),
        ({"wg0": "192.168.7.2", "wlan0": "10.0.0.5"}, {}, ["home", "VPN"]),
    ],
)
def test_in_any_doubt_nothing_is_listened_on_unasked(listing, facts, kinds, monkeypatch):
    imitate(monkeypatch, listing, **facts)
    assert ([one.kind for one in interfaces()], only_home_address()) == (kinds, None)


def test_a_forbidden_usual_port_gives_way_to_another(monkeypatch):
    def forbid(address, create=socket.create_server, **options):
        if address[1]:
            raise PermissionError(errno.EACCES, "forbidden")
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", forbid)
    listen(LOOPBACK, None).close()
    with pytest.raises(ValueError, match="may open port 80"):
        listen(LOOPBACK, 80)


def test_a_busy_port_is_named_unless_any_port_would_do(monkeypatch):
    with listen(LOOPBACK, 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(ValueError, match=f"port {port} is in use"):
            listen(LOOPBACK, port)
        monkeypatch.setattr("snakes_uno_tui.net.address.USUAL_PORT", port)
        with listen(LOOPBACK, None) as second:
            assert second.getsockname()[1] != port


def test_a_guests_connection_sends_small_messages_at_once():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(("call", "found"), [("net_if_stats", [WIFI]), ("net_if_addrs", [])])
def test_a_system_that_will_not_list_its_networks_stops_nothing(call, found, monkeypatch):
    imitate(monkeypatch, {"lo": "127.0.0.1", "wlan0": WIFI})
    monkeypatch.setattr(f"psutil.{call}", Mock(side_effect=OSError(errno.EINVAL, "no")))
    assert [one.address for one in interfaces()] == found


@pytest.mark.parametrize(
    ("listing", "facts"), [({"eth0": "172.20.10.2"}, WSL), ({"bridge100": "192.168.2.1"}, {})]
)
def test_a_hotspot_and_a_shared_connection_are_for_phones(listing, facts, monkeypatch):
    imitate(monkeypatch, listing, **facts)
    assert only_home_address() in listing.values()
