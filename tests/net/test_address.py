import socket
from types import SimpleNamespace

import pytest

from snakes_uno_tui.net.address import LOOPBACK, Address, address_of, fresh_code, interfaces, listen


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
        ("pc:7654", "must end in the table's code"),
        ("pc:7654/K7MQ2", "must end in the table's code"),
        ("pc:70000/K7MQ2X", "no port 70000"),
        ("https://pc:7654/K7MQ2X", "begins with http://"),
    ],
)
def test_a_bad_address_is_explained(typed, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        Address.parse(typed)
    assert str(caught.value).isprintable()


def adapters(**addresses):
    return lambda: [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in addresses.items()
    ]


def test_the_likeliest_address_comes_first_and_useless_ones_are_left_out(monkeypatch):
    machine = adapters(
        lo=["127.0.0.1"],
        docker0=["172.17.0.1"],
        wg0=["10.8.0.2"],
        eth0=["169.254.3.4"],
        wlan0=[("fe80::1", 0, 3), "192.168.1.20"],
    )
    monkeypatch.setattr("ifaddr.get_adapters", machine)
    assert [one.name for one in interfaces()] == ["wlan0", "wg0", "docker0"]
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 99))
    assert address_of(everywhere, "K7MQ2X").url == "http://192.168.1.20:99/K7MQ2X"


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
