"""The addresses by which a phone might reach this machine."""

import re
import socket

import ifaddr

_VIRTUAL = re.compile(
    r"virtual|vbox|vmware|vmnet|vethernet|hyper-v|docker|tailscale|wireguard|vpn"
    r"|^(?:br-|bridge|veth|virbr|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)


def addresses() -> list[str]:
    """Lists them, likeliest first. One that ends in .1 is often of a virtual network."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), it.ip.endswith(".1"), it.ip)
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str) and not it.ip.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda it: (*it[:2], not it[2].startswith(("192.168.", "10."))))
    return [address for _, _, address in found] or [socket.gethostname()]
