"""A web server on loopback, whose routes a test sets."""

import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def carry(source, target):
    with suppress(OSError):
        while piece := source.recv(65536):
            target.sendall(piece)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requested.append(self.path)
        route = self.server.routes.get(self.path, (404, {}, b""))
        status, headers, body = route(self.headers) if callable(route) else route
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for piece in body() if callable(body) else [body]:
                self.wfile.write(piece)

    def do_CONNECT(self):
        """As a proxy, carry bytes to and from another port of loopback."""
        self.server.requested.append(self.path)
        with socket.create_connection(("127.0.0.1", int(self.path.rpartition(":")[2]))) as target:
            self.send_response(200)
            self.end_headers()
            threading.Thread(target=carry, args=[self.connection, target], daemon=True).start()
            carry(target, self.connection)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.socket = tls.wrap_socket(self.socket, server_side=True) if tls else self.socket
        self.routes, self.requested = {}, []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def add(self, path, body=b"", content_type="text/html", status=200, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.routes[path] = status, {"Content-Type": content_type, **headers}, body
        return f"http://127.0.0.1:{self.server_port}{path}"

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
