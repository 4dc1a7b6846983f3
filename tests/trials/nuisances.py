"""Ill-mannered clients of a test's own server. Each goes on until `stop` is set, and gives how often it acted."""

import contextlib
import os
import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import wire


@contextlib.contextmanager
def suffering(server, *nuisances):
    stop = threading.Event()
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(nuisance, server, stop) for nuisance in nuisances]
        try:
            yield
        finally:
            stop.set()
    for nuisance, outcome in zip(nuisances, running):
        print(f"  {nuisance.__name__}: {outcome.result()} times")
        assert outcome.result() > 0


def repeat(stop, action, pause=0):
    times = 0
    while not stop.wait(pause):
        with contextlib.suppress(OSError, EOFError):
            action()
        times += 1
    return times


def never_read(server, stop):
    """A hundred spectators ask for keyframe after keyframe. Whichever is dropped comes back."""
    def connect():
        bare = socket.socket()
        bare.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        bare.connect(("127.0.0.1", server.port))
        deaf = wire.TLS.wrap_socket(bare)
        deaf.sendall(wire.frame(hello={"protocol_version": 1, "name": "deaf", "role": "SPECTATOR"}))
        return deaf

    crowd = [connect() for _ in range(100)]

    def ask():
        for index, deaf in enumerate(crowd):
            try:
                deaf.sendall(wire.frame(follow={}))
            except OSError:
                crowd[index] = connect()

    return repeat(stop, ask, pause=0.05)


def flood(server, stop):
    """Twenty clients send all that their sockets take. Whichever is refused comes back."""
    payload = wire.frame(heartbeat={"echo": 1}) * 3000

    def one_wave():
        crowd = [wire.Client(server, "flood", room="flood") for _ in range(20)]
        for client in crowd:
            client.socket.setblocking(False)
        while crowd and not stop.wait(0.005):
            for client in list(crowd):
                try:
                    client.socket.send(payload)
                except (ssl.SSLWantWriteError, ssl.SSLWantReadError):
                    pass
                except OSError:
                    client.close()
                    crowd.remove(client)

    return repeat(stop, one_wave)


def half_handshakes(server, stop):
    """The latest 900 connections have each sent a ClientHello and nothing more."""
    outgoing = ssl.MemoryBIO()
    with contextlib.suppress(ssl.SSLWantReadError):
        wire.TLS.wrap_bio(ssl.MemoryBIO(), outgoing).do_handshake()
    client_hello = outgoing.read()
    held = []

    def hold_one_more():
        held.append(wire.dial(server))
        held[-1].sendall(client_hello)
        if len(held) > 900:
            held.pop(0).close()

    return repeat(stop, hold_one_more, pause=0.0005)


def connect_and_drop(server, stop):
    return repeat(stop, lambda: wire.Client(server, "moth", room="lamp").close())


def drop_and_resume(server, stop):
    token = b""

    def visit():
        nonlocal token
        client = wire.join(server, "flaky", resume_token=token, identity=os.urandom(1))
        token = client.welcome.resume_token
        client.send(chat={"text": "back again"})
        stop.wait(0.5)
        client.close()

    return repeat(stop, visit)


def abandon_matches(server, stop):
    """Forty at a time start matches in rooms of their own and leave, so that there is much to store."""
    def one_round():
        crowd = [wire.Client(server, "quitter", room=f"{time.monotonic_ns() % 10**12}") for _ in range(40)]
        for client in crowd:
            client.expect("keyframe")
            client.send(goodbye={})
            client.close()

    return repeat(stop, one_round)
