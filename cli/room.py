"""`playsafe --room`: the address by which phones on the same network reach this computer.

It is read from the computer's own list of network interfaces, so nothing is sent anywhere.
"""

import os
import re
import socket
from ipaddress import IPv4Address

import click
import psutil

from lessons.classroom import ROOM_VARIABLE

# Containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|lxc|lxd|cni|podman|tun|tap|wg|ppp|tailscale|zt|vpn",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|^en0$", re.IGNORECASE)


def addresses() -> list[str]:
    """This computer's IPv4 addresses, with the one that phones are likeliest to reach first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    usable = [
        (bool(_VIRTUAL.search(name)), not address.is_private, not _WIRELESS.search(name), address)
        for name, address in found
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return list(dict.fromkeys(str(address) for *_, address in sorted(usable)))


def check_network() -> None:
    if not (os.environ.get(ROOM_VARIABLE) or addresses()):
        raise click.ClickException(
            "This computer is not on a network, so phones could not reach it. "
            "Connect it to the same Wi-Fi as the phones, or to a phone’s hotspot."
        )


def announce(port: int, base_path: str = "") -> None:
    """Print the address and its QR code, and tell the pages, whose own address may be localhost."""
    import segno

    found = [f"http://{address}:{port}/{base_path.strip('/')}".rstrip("/") for address in addresses()]
    home = os.environ[ROOM_VARIABLE] = os.environ.get(ROOM_VARIABLE) or found[0]
    click.echo(f"\nStudents on this network join at {home}/join\n")
    segno.make_qr(f"{home}/join").terminal(compact=True)
    if others := [each for each in found if each != home]:
        click.echo(f"If phones cannot reach that, try {' or '.join(others)}")
        click.echo(f"and set {ROOM_VARIABLE} to the one that works.")
    click.echo("To start a class, open Plans and classes in the browser on this computer.\n")
