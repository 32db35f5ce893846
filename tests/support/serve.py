"""A real `manage.py serve`, or another server, in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[2]
START_PATIENCE = 60

_reserved = []


def free_port():
    """On Linux it stays bound, so that no other test is given it before its server listens."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        _reserved.append(holder)
    else:
        holder.close()
    return port


def clean_environment(**variables):
    """This process's variables, less those that would point a server at somebody's real data."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("BATTLECARDS_")
        and name not in ("DATABASE_URL", "REDIS_URL", "PORT", "DJANGO_SETTINGS_MODULE")
    }
    return inherited | {name: str(value) for name, value in variables.items()}


class ServeProcess:
    def __init__(self, data_dir, *flags, command=(sys.executable, ROOT / "manage.py"), **variables):
        self.data_dir = Path(data_dir)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command
        self.flags = flags
        self.environment = clean_environment(BATTLECARDS_DATA_DIR=data_dir, **variables)
        self.log_path = self.data_dir / f"serve-{self.port}.log"
        self.process = None

    @property
    def log(self):
        return self.log_path.read_text()

    def arguments(self):
        return [*self.command, "serve", "--port", str(self.port), *self.flags]

    def launch(self):
        self.data_dir.mkdir(parents=True, exist_ok=True)
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                self.arguments(),
                env=self.environment,
                cwd=self.data_dir,
                stdout=log,
                stderr=log,
            )
        return self

    def wait_until_up(self):
        give_up_at = time.monotonic() + START_PATIENCE
        while self.process.poll() is None and time.monotonic() < give_up_at:
            try:
                if httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success:
                    return self
            except httpx.TransportError:
                pass
            time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log}")

    def start(self):
        return self.launch().wait_until_up()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGCONT)
        self.process.terminate()
        try:
            return self.process.wait(15)
        finally:
            self.kill()

    def manage(self, *arguments, **variables):
        """Run another command on this server's data."""
        return subprocess.run(
            [*self.command, *arguments],
            env=self.environment | variables,
            cwd=self.data_dir,
            capture_output=True,
            text=True,
            timeout=120,
        )


@contextmanager
def logins_under_way(server):
    body = b'{"username": "Ada", "password": "a guess"}'
    request = (
        b"POST /api/v1/auth/login/ HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
        b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    )
    with ExitStack() as opened:
        address = ("127.0.0.1", server.port)
        callers = [opened.enter_context(socket.create_connection(address, 15)) for _ in range(60)]
        for caller in callers:
            caller.sendall(request)
        assert callers[0].recv(12) == b"HTTP/1.1 401"
        yield
