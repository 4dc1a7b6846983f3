"""A client that shares no code with the programs: Python's own TLS, and classes made from the .proto files."""

import importlib
import socket
import ssl
import subprocess
import sys
import tempfile
import time

from programs import ROOT


def load_schema():
    with tempfile.TemporaryDirectory() as folder:
        schemas = map(str, (ROOT / "proto" / "slime" / "v1").glob("*.proto"))
        subprocess.run(["protoc", "-I", str(ROOT / "proto"), "--python_out", folder, *schemas], check=True)
        sys.path.insert(0, folder)
        try:
            return importlib.import_module("slime.v1.session_pb2")
        finally:
            sys.path.remove(folder)


session = load_schema()
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TLS.check_hostname = False
TLS.verify_mode = ssl.CERT_NONE
TLS.set_ecdh_curve("prime256v1")  # One that the server takes at the first try.


def frame(**kind):
    body = session.ClientMessage(**kind).SerializeToString()
    length = len(body)
    return (bytes([length]) if length < 128 else bytes([length & 127 | 128, length >> 7])) + body


def dial(server, source=None):
    """A bare TCP connection."""
    host = server.address.rpartition(":")[0].strip("[]")
    return socket.create_connection((host, server.port), timeout=60, source_address=source)


class Client:
    """Connects and, given a name, says hello. Other keywords are fields of the hello."""

    def __init__(self, server, name=None, tls=None, **hello):
        self.socket = dial(server)
        if bool(server.fingerprint) if tls is None else tls:
            self.socket = TLS.wrap_socket(self.socket)
        self.stream = self.socket.makefile("rb")
        self.next_heartbeat = time.monotonic() + 1
        if name is not None:
            self.send(hello={"protocol_version": 1, "name": name, **hello})

    def close(self):
        self.stream.close()
        self.socket.close()

    def send(self, **kind):
        self.socket.sendall(frame(**kind))

    def read(self):
        length, shift, byte = 0, 0, 128
        while byte & 128:
            head = self.stream.read(1)
            if not head:
                raise EOFError("the server closed the connection")
            byte = head[0]
            length, shift = length | (byte & 127) << shift, shift + 7
        body = self.stream.read(length)
        if len(body) < length:
            raise EOFError("the server closed the connection in mid-frame")
        return session.ServerMessage.FromString(body)

    def expect(self, kind, timeout=60):
        """Reads up to the next message of that kind, keeping the connection alive, and gives it."""
        deadline = time.monotonic() + timeout
        while not (message := self.read()).HasField(kind):
            if message.HasField("refusal"):
                raise EOFError(f"the server refused: {message.refusal.text}")
            assert time.monotonic() < deadline, f"waited {timeout} s for {kind}"
            if kind != "refusal" and time.monotonic() > self.next_heartbeat:
                self.next_heartbeat = time.monotonic() + 1
                self.send(heartbeat={})
        return getattr(message, kind)

    def refusal(self):
        """The name of the reason."""
        return session.Refusal.Reason.Name(self.expect("refusal").reason)

    def check_served(self):
        """Waits for the server to answer a heartbeat."""
        self.send(heartbeat={"echo": 99})
        while self.expect("heartbeat").echo != 99:
            pass


def join(server, name, until="welcome", **hello):
    client = Client(server, name, **hello)
    client.welcome = client.expect("welcome")
    if until != "welcome":
        client.expect(until)
    return client
