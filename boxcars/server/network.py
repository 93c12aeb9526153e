"""Where the server listens, and how phones at the table find it."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr
from django.core.management import CommandError

UNREAD_SECONDS = 60
# Adapters that containers, virtual machines and VPNs add, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "zt")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "tap-", "wireguard")


def bind(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Stop what is using it, or pick another with --port.") from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Connections inherit this, so Linux drops a client that has stopped reading.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)
    return listener


def lan_addresses(adapters: list[ifaddr.Adapter]) -> list[str]:
    """This machine's addresses, beginning with the one likeliest to be on the table's Wi-Fi."""
    ranked = []
    for adapter in adapters:
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                ranked.append((virtual, not address.is_private, not str(address).startswith("192.168."), str(address)))
    if not ranked:
        raise CommandError("This machine is on no network. Join the Wi-Fi that the phones use, or start a hotspot.")
    return [address for *_, address in sorted(ranked)]
