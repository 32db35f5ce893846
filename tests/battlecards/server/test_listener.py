import socket
from types import SimpleNamespace

import psutil

from battlecards.server import listener


def test_on_all_networks_friends_get_the_address_of_a_real_card_that_is_up(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.9.9.9",
        "wlan0": "192.168.1.20",
    }
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    stats = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    with socket.socket() as everywhere, listener.listen("localhost", 0) as private:
        everywhere.bind(("0.0.0.0", 0))  # bound, but not listening
        port = everywhere.getsockname()[1]
        assert listener.addresses(everywhere) == (
            f"http://127.0.0.1:{port}/",
            f"http://192.168.1.20:{port}/",
        )
        assert listener.addresses(private)[1] is None
