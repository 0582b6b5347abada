"""A mail server on loopback."""

import threading
from email import message_from_bytes, policy
from socketserver import StreamRequestHandler, ThreadingTCPServer


class Mailbox:
    def __init__(self):
        self.mails = mails = []

        class Handler(StreamRequestHandler):
            def handle(self):
                self.wfile.write(b"220 ready\r\n")
                for command in self.rfile:
                    if command.strip().upper() == b"DATA":
                        self.wfile.write(b"354 go on\r\n")
                        lines = iter(self.rfile.readline, b".\r\n")
                        mails.append(
                            message_from_bytes(
                                b"".join(line.removeprefix(b".") for line in lines), policy=policy.default
                            )
                        )
                    self.wfile.write(b"250 ok\r\n")

        self._server = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        port = self._server.server_address[1]
        self.address = f"mailto://127.0.0.1:{port}?from=kb@example.org&to=ana@example.org"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
