"""This machine's addresses, and which of them a guest's phone is likely to reach."""

import platform
import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Literal, NamedTuple

from snakes_uno_tui.text.printable import printable

Kind = Literal["home", "VPN", "public", "virtual"]

_BEST_FIRST = ("home", "VPN", "public", "virtual")
# Networks that a machine makes for its own containers and virtual machines.
_VIRTUAL = (
    *("docker", "podman", "cni", "lxc", "lxd", "br-", "bridge", "veth", "virbr"),
    *("vmnet", "vmenet", "vmware", "vboxnet", "virtualbox"),
)
# But these are real: Hyper-V's switch to the outside, and the networks of an iPhone's hotspot and
# of a Mac that shares its connection.
_EXTERNAL_SWITCH = "vethernet (external"
_HOTSPOT, _SHARING_MAC = ip_network("172.20.10.0/28"), ("bridge100", "192.168.2.1")
_VPNS = ("wg", "tun", "utun", "tap", "tailscale", "zt", "zerotier")
# Unless it mirrors the networks of Windows, WSL is a virtual machine with an address in here.
_INSIDE_WSL = ip_network("172.16.0.0/12")


class Interface(NamedTuple):
    """One of this machine's addresses, with the system's name for its network."""

    address: str
    name: str
    kind: Kind


def in_wsl() -> bool:
    return "microsoft" in platform.release().lower()


def interfaces() -> list[Interface]:
    """The addresses on networks that are up, likeliest first. Nothing is sent."""
    import psutil

    # Either can fail: on a Mac that is going to sleep, on some interfaces of Linux, in Termux.
    addresses_by_name, unusable = {}, set()
    with suppress(OSError):
        addresses_by_name = psutil.net_if_addrs()
        states = psutil.net_if_stats()
        usable = (name for name, it in states.items() if it.isup and "loopback" not in it.flags)
        unusable = addresses_by_name.keys() - usable
    found = [
        Interface(one.address, printable(name), _kind(name, one.address))
        for name, addresses in addresses_by_name.items()
        if name not in unusable
        for one in addresses
        if one.family == socket.AF_INET and not one.address.startswith(("127.", "169.254."))
    ]
    return sorted(
        found, key=lambda one: (_BEST_FIRST.index(one.kind), not one.address.startswith("192."))
    )


def only_home_address() -> str | None:
    """The address to listen on unasked: that of the one home network, with no other in doubt."""
    real = [one for one in interfaces() if one.kind != "virtual"]
    return real[0].address if len(real) == 1 and real[0].kind == "home" else None


def _kind(name: str, address: str) -> Kind:
    is_inside_wsl = in_wsl() and ip_address(address) in _INSIDE_WSL
    is_real = name.lower().startswith(_EXTERNAL_SWITCH) or (name, address) == _SHARING_MAC
    is_real |= in_wsl() and ip_address(address) in _HOTSPOT
    if (name.lower().startswith(_VIRTUAL) or is_inside_wsl) and not is_real:
        return "virtual"
    if name.lower().startswith(_VPNS):
        return "VPN"
    return "home" if ip_address(address).is_private else "public"
