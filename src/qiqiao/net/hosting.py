"""Starts `qiqiao serve` for one room. It outlives the window, so that the host can come back."""

import json
import subprocess
import threading

from qiqiao.core.child_process import NO_CONSOLE
from qiqiao.core.language import tr
from qiqiao.core.program import own_command
from qiqiao.net.address import Address, local_address, read_server
from qiqiao.net.protocol import NetworkError


class OwnServer:
    def __init__(self, game: str) -> None:
        options = ["--host", local_address(), "--one-room", game, "--json"]
        self.process = subprocess.Popen(
            own_command("serve", *options),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=NO_CONSOLE,
        )
        threading.Thread(target=self.process.wait, daemon=True).start()

    def address(self) -> Address:
        """Waits until it listens. The address holds the key that opens the room."""
        assert self.process.stdout
        with self.process.stdout as output:
            line = output.readline()
        if not line:
            raise NetworkError(
                tr("This computer cannot open a room. Let your friend invite you instead.")
            )
        return read_server(json.loads(line)["url"])

    def stop(self) -> None:
        self.process.terminate()
