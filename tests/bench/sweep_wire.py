"""A stop between the engines and the emulated cloud, which delays calls and notes them down."""

import http.client
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# Two scans, each with the engines' usual ten calls at once.
AT_ONCE = 20


class Wire(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, cloud, delay):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.cloud, self.delay, self.calls = cloud, delay, []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def send(self, call):
        time.sleep(self.delay)
        with closing(http.client.HTTPConnection("127.0.0.1", self.cloud.port)) as connection:
            connection.request(*call)
            reply = connection.getresponse()
            return reply.status, reply.getheaders(), reply.read()

    def replay(self, calls):
        """The seconds that these calls take with no engine and no provider."""
        start = time.monotonic()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            list(pool.map(self.send, calls))
        return time.monotonic() - start


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append(call := (self.command, self.path, body, dict(self.headers)))
        status, headers, data = self.server.send(call)
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("connection", "content-length", "transfer-encoding"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST


@contextmanager
def wire(cloud, delay):
    with Wire(cloud, delay) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
