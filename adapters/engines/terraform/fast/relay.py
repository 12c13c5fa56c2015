"""Gives each connection to a Unix socket a name.

An engine opens one connection for each instance of a provider, and nothing else tells their
calls apart. gRPC knows a connection only by its client's address, which the engine leaves empty.
"""

from __future__ import annotations

import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path


@contextmanager
def relay(public: Path, server: Path) -> Iterator[None]:
    ending = threading.Event()

    def accept() -> None:
        with suppress(OSError), listener:
            for number in count():
                outer, _ = listener.accept()
                if ending.is_set():
                    outer.close()
                    return
                name = public.with_suffix(f".{number}")
                threading.Thread(target=_carry, args=(outer, name, server), daemon=True).start()

    with ExitStack() as unless_started:
        listener = unless_started.enter_context(socket.socket(socket.AF_UNIX))
        listener.bind(str(public))
        listener.listen(128)
        threading.Thread(target=accept, name="relay", daemon=True).start()
        unless_started.pop_all()
    try:
        yield
    finally:
        # Closing a listener does not wake its thread on every system; a last caller does.
        ending.set()
        with suppress(OSError), socket.socket(socket.AF_UNIX) as last:
            last.connect(str(public))


def _carry(outer: socket.socket, name: Path, server: Path) -> None:
    with suppress(OSError), outer, socket.socket(socket.AF_UNIX) as inner:
        # The engine tries the socket once, without a word, before each real connection.
        if not outer.recv(1, socket.MSG_PEEK):
            return
        inner.bind(str(name))
        inner.connect(str(server))
        back = threading.Thread(target=_pump, args=(inner, outer), daemon=True)
        back.start()
        _pump(outer, inner)
        back.join()


def _pump(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
