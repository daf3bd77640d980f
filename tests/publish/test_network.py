import socket

import ifaddr
import pytest

from qmr_build.publish.serve.network import addresses
from qmr_build.publish.serve.server import Server


@pytest.mark.parametrize(
    "virtual",
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("utun3", "10.8.0.6"),
        ("lo", "127.0.0.1"),
    ],
)
@pytest.mark.parametrize("real", ["10.0.0.5", "172.20.10.2", "192.168.1.7"])
def test_a_real_network_comes_first(monkeypatch, virtual, real):
    pairs = [virtual, ("Wi-Fi", real)]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses()[0] == real


def test_a_server_looks_up_no_name_and_shares_no_port(monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with Server("127.0.0.1", 0) as first, pytest.raises(OSError):
        Server("127.0.0.1", first.server_port)
